"""How much of a score is luck, and which ranks luck could swap.

The field is taken as given, so only the luck within each match counts, never the real differences
between opponents. Games are independent, and their spread says how much luck there is. Rounds
are not: the spread between stretches of a match misses a draw that decides all of it, so the
opening of each match is played again on other seeds, to see whether it comes out the same.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, fsum, sqrt

from desktop_app.match.tournament.model import Standing

_STRETCHES = 20
_ENOUGH = 24  # Degrees of freedom for each bot's margin.
_SHORTEST_OPENING = 40  # Rounds.


@dataclass(slots=True)
class Sample:
    """One seat's scores in one match, boiled down."""

    mean: float
    length: int
    spread: float  # The variance of one round or game, if they were independent.
    freedom: int  # The degrees of freedom in `spread`.
    openings: list[float]  # The mean of the opening, and then of each replay of it.
    opening: int  # How long that is.


def mean(scores: Sequence[float]) -> float:
    return fsum(scores) / len(scores)


def replays(matches_each: int, length: int, *, repeated: bool) -> int:
    """How often to replay each match that had luck in it."""
    if not repeated and length > 1 and matches_each * (length - 1) >= _ENOUGH:
        return 0
    return ceil(_ENOUGH / matches_each)


def opening(length: int, luck: Sequence[int], *, repeated: bool) -> int:
    """How much of a match to replay. It must reach well past each bot's first random draw."""
    if not repeated:
        return 1
    rounds = max(length // 10, _SHORTEST_OPENING)
    return length if 2 * max(luck, default=0) > rounds else min(rounds, length)


def sample(scores: Sequence[float], opening: int, *, repeated: bool, lucky: bool) -> Sample:
    length = len(scores)
    if not repeated:
        spread, freedom = _variance(scores), length - 1
    elif lucky and length > 1:
        size = ceil(length / _STRETCHES)
        means = [mean(scores[at : at + size]) for at in range(0, length - size + 1, size)]
        # Between neighbours, so that a bot that is steadily learning does not look lucky.
        steps = [(after - before) ** 2 for before, after in pairwise(means)]
        spread, freedom = size * mean(steps) / 2, len(steps)
    else:
        spread, freedom = 0.0, 0
    return Sample(mean(scores), length, spread, freedom, [mean(scores[:opening])], opening)


def margin(samples: Sequence[Sample], *, repeated: bool) -> float:
    """Half the width of the 95% interval for the mean of these matches."""
    variance, freedom = _of_rounds(samples) if repeated else _of_games(samples)
    student_t = 1.96 + 2.5 / max(1, freedom)
    return student_t * sqrt(variance) / len(samples)


def _of_games(samples: Sequence[Sample]) -> tuple[float, int]:
    variance, total = 0.0, 0
    for each in samples:
        extra = each.openings[1:]
        squares = each.spread * each.freedom
        if extra:
            weight = each.length * len(extra) / (each.length + len(extra))
            squares += _variance(extra) * (len(extra) - 1) + weight * (mean(extra) - each.mean) ** 2
        freedom = each.freedom + len(extra)
        variance += squares / max(1, freedom) / each.length
        total += freedom
    return variance, total


def _of_rounds(samples: Sequence[Sample]) -> tuple[float, int]:
    """Goes by the stretches, unless the replays differ by more than those can explain."""
    replayed = [each for each in samples if len(each.openings) > 1]
    plain = [each for each in replayed if not _surprising([each])]
    if _surprising(plain):
        plain = []
    variance = fsum(each.spread / each.length for each in replayed)
    if len(plain) == len(replayed):
        return variance, sum(each.freedom for each in replayed)
    lasting = fsum(map(_excess, replayed)) - fsum(map(_excess, plain))
    return variance + max(0.0, lasting), sum(len(each.openings) - 1 for each in replayed)


def _excess(sample: Sample) -> float:
    return _variance(sample.openings) - sample.spread / sample.opening


def _surprising(samples: Sequence[Sample]) -> bool:
    """Whether the replays are further apart than independent rounds are, 999 times in 1,000."""
    expected = [each.spread / each.opening for each in samples]
    doubts = [1 / (len(each.openings) - 1) + 1 / max(1, each.freedom) for each in samples]
    if not any(expected):
        return any(map(_excess, samples))
    share = fsum(e * e * d for e, d in zip(expected, doubts, strict=True)) / fsum(expected) ** 2
    return fsum(map(_excess, samples)) > fsum(expected) * (4.4 * sqrt(share) + 10 * share)


def _variance(values: Sequence[float]) -> float:
    if min(values) == max(values):
        return 0.0
    centre = mean(values)
    return fsum((value - centre) ** 2 for value in values) / (len(values) - 1)


def within_luck(one: Sequence[float], other: Sequence[float]) -> bool:
    """For scores on the same deals. Most of the luck is shared, and so cancels out."""
    gaps = [a - b for a, b in zip(one, other, strict=True)]
    if len(gaps) < 2:
        return True
    return abs(mean(gaps)) <= (1.96 + 2.5 / (len(gaps) - 1)) * sqrt(_variance(gaps) / len(gaps))


def standings(
    scores: Mapping[int, tuple[float, float]],
    out: Iterable[int],
    alike: Callable[[int, int], bool] = lambda one, other: True,
) -> list[Standing]:
    """From each entrant's score and margin. Equal scores keep their order.

    A rank is shared by all whose intervals reach that of its best bot. Going by neighbours
    instead would chain a whole field into one tie. `alike` may know how to tell two apart even so.
    """
    ranked: list[Standing] = []
    for entrant, (score, reach) in sorted(scores.items(), key=lambda item: -item[1][0]):
        rank = len(ranked) + 1
        if ranked:
            above = ranked[-1]
            assert above.rank is not None
            best = ranked[above.rank - 1]
            reaches = best.score - best.margin <= score + reach
            if above.score == score or (reaches and alike(best.entrant, entrant)):
                rank = above.rank
        ranked.append(Standing(entrant, score, reach, rank))
    bottom = min([0.0, *(each.score for each in ranked)])
    return ranked + [Standing(entrant, bottom, 0.0, None) for entrant in out]
