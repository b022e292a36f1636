"""How much of a score is luck, and which ranks luck could swap.

pairing  bots that meet, in their seats; both ways round, in a game with varied openings
trial    one independent go at a pairing: a whole match of a repeated game, or else a game, or
         the two games from one opening

A score is the mean over a bot's pairings. The field is taken as given, so only the spread between
one pairing's trials is luck, never the real differences between opponents.
"""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import replace
from itertools import groupby, product
from math import fsum, hypot, log, sqrt
from statistics import fmean
from typing import NamedTuple

from desktop_app.match.tournament.model import Standing
from desktop_app.solve.intervals import CONFIDENCE, Interval, Mean, Range, t_interval

_STUDENT = 0.98  # With some to spare, as it is only approximate for lopsided scores.
# Two bots whose luck is mostly against each other have mirror images of one interval, so that each
# miss would crown one of them.
_MIRRORED = 0.995
_PARTING = 0.99  # The confidence that parts two bots whose intervals overlap.


class Sample(NamedTuple):
    """One bot's trials in one pairing."""

    counted: Mean  # Those that count towards the score.
    played: Mean  # Those, and any that were played only to measure luck.
    exact: bool = False  # Every further trial would be the same.


def score(samples: Sequence[Sample]) -> float:
    return fmean(each.counted.value for each in samples)


def margin(samples: Sequence[Sample], *, alone: bool = False) -> float:
    """Half the width of an interval around the score, which holds the bot's long-run mean.

    A bot that plays `alone` has no opponent whose score mirrors its own.
    """
    lucky = [each for each in samples if not each.exact]
    if not lucky:
        return 0.0
    freedom = max(1, sum(each.played.count - 1 for each in lucky))

    def student(variances: Iterable[float]) -> float:
        ordered = sorted(variances)
        mirrored = [] if alone else ordered[-2:]  # One opponent may have a pairing for each seat.
        return max(
            t_interval(0, sqrt(fsum(part)), freedom, confidence).high
            for part, confidence in ((ordered, _STUDENT), (mirrored, _MIRRORED))
        )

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


def _overlap(one: Standing, other: Standing) -> bool:
    return abs(one.score - other.score) <= one.margin + other.margin


def ranked(
    standings: Iterable[Standing],
    house: Container[int] = (),
    alike: Callable[[int, int], bool] = lambda one, other: True,
) -> list[Standing]:
    """Best first, with their ranks. Equal scores keep their order, and share a rank.

    Neighbours share a rank only if every two of their intervals overlap. `alike` may know how to
    tell two apart even so. The best student's rank is filled first, from below, so that a tie
    with a house bot never parts it from other students.
    """
    order = sorted(standings, key=lambda each: -each.score)
    levels = [list(equal) for _, equal in groupby(order, lambda each: each.score)]
    students = (n for n, level in enumerate(levels) if any(e.entrant not in house for e in level))
    best = next(students, 0)

    def tied(rank: list[Standing], level: list[Standing]) -> bool:
        pairs = product(rank, level)
        return all(_overlap(a, b) and alike(a.entrant, b.entrant) for a, b in pairs)

    def gather(levels: list[list[Standing]]) -> list[list[Standing]]:
        ranks: list[list[Standing]] = []
        for level in levels:
            ranks.append(ranks.pop() + level if ranks and tied(ranks[-1], level) else level)
        return ranks

    above, ranks = levels[:best], gather(levels[best:])
    while above and tied(ranks[0], above[-1]):
        ranks[0] = above.pop() + ranks[0]
    done: list[Standing] = []
    for rank in gather(above) + ranks:
        done += [replace(each, rank=len(done) + 1) for each in rank]
    return done


def winners(
    standings: Iterable[Standing], house: Container[int], *, alone: bool = False
) -> list[Standing]:
    """Of those that are `ranked`: the best student, and every other within luck of that one.

    Bots that play `alone` had the same luck, so their ranks say more than their intervals do.
    """
    students = [each for each in standings if each.rank and each.entrant not in house]
    return [
        each
        for each in students
        if each.rank == students[0].rank or (not alone and _overlap(students[0], each))
    ]
