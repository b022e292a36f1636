"""How much of a score is luck, and which ranks luck could swap.

pairing  bots that meet, in their seats; both ways round, in a game with varied openings
trial    one independent go at a pairing: a whole match of a repeated game, or else a game, or
         the two games from one opening

A score is the mean over a bot's pairings. The field is taken as given, so only the spread between
one pairing's trials is luck, never the real differences between opponents.
"""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import replace
from math import fsum, hypot, log, sqrt
from statistics import fmean
from typing import NamedTuple

from desktop_app.match.tournament.model import Standing
from desktop_app.solve.intervals import CONFIDENCE, Interval, Mean, Range, t_interval

# Student's interval is only approximate for lopsided scores, and two bots alone have mirror images
# of one interval, so that each miss would crown one of them. It is taken with some to spare.
_STUDENT = 0.98
_PARTING = 0.99  # The confidence that parts two bots whose intervals overlap.


class Sample(NamedTuple):
    """One bot's trials in one pairing."""

    counted: Mean  # Those that count towards the score.
    played: Mean  # Those, and any that were played only to measure luck.
    exact: bool = False  # Every further trial would be the same.


def score(samples: Sequence[Sample]) -> float:
    return fmean(each.counted.value for each in samples)


def margin(samples: Sequence[Sample]) -> float:
    """Half the width of an interval around the score, which holds the bot's long-run mean."""
    lucky = [each for each in samples if not each.exact]
    if not lucky:
        return 0.0
    freedom = max(1, sum(each.played.count - 1 for each in lucky))

    def student(variances: Iterable[float]) -> float:
        return t_interval(0, sqrt(fsum(variances)), freedom, _STUDENT).high

    # The rule of three: an outcome that n trials all missed may still come in 3 of every n.
    unseen = -log(1 - CONFIDENCE) * max(_furthest(e.played) / e.played.count for e in lucky)
    of_played = hypot(student(e.played.variance / e.played.count for e in lucky), unseen)
    of_counted = student(e.played.variance / e.counted.count for e in lucky)
    # A few counted trials need not be spread normally. The others tell how far off they fell.
    off = abs(fsum(each.counted.value - each.played.value for each in lucky))
    return max(of_counted, off + of_played) / len(samples)


def _furthest(mean: Mean) -> float:
    """How far from the mean one trial could fall."""
    return max(abs(end - mean.value) for end in mean.possible)


def interval(standing: Standing, possible: Range) -> Interval:
    """The score's interval, cut to the scores that are possible."""
    ends = Interval(standing.score - standing.margin, standing.score + standing.margin)
    return ends.within(possible)


def within_luck(one: Sequence[float], other: Sequence[float], possible: Range) -> bool:
    """For scores on the same deals. Most of the luck is shared, and so cancels out."""
    widest = possible[1] - possible[0]
    gaps = Mean((-widest, widest)).extend(a - b for a, b in zip(one, other, strict=True))
    return gaps.interval(_PARTING).holds(0)


def ranked(
    standings: Iterable[Standing],
    house: Container[int] = (),
    alike: Callable[[int, int], bool] = lambda one, other: True,
) -> list[Standing]:
    """Best first, with their ranks. Equal scores keep their order.

    A rank runs from its best bot down to the last whose interval reaches that bot's. Going by
    neighbours instead would chain a whole field into one tie. `alike` may know how to tell two
    apart even so. The best student wins, so that bot's rank is measured from it too.
    """
    order = sorted(standings, key=lambda each: -each.score)
    winner = next((n for n, each in enumerate(order) if each.entrant not in house), -1)

    def last_tied_with(place: int) -> int:
        best = order[place]
        return next(
            n
            for n, each in reversed(list(enumerate(order)))
            if each.score == best.score
            or (
                best.score - best.margin <= each.score + each.margin
                and alike(best.entrant, each.entrant)
            )
        )

    done: list[Standing] = []
    while (first := len(done)) < len(order):
        last = last_tied_with(first)
        if first < winner <= last:
            last = max(last, last_tied_with(winner))
        while last + 1 < len(order) and order[last + 1].score == order[last].score:
            last += 1
        done += [replace(each, rank=first + 1) for each in order[first : last + 1]]
    return done
