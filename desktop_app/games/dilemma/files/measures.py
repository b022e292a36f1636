"""The figures that people work out beside a table, and whether a line of numbers is one of them."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from math import fsum, sqrt
from operator import sub
from statistics import fmean, median
from typing import NamedTuple

from desktop_app.core.translation import later

Numbers = Sequence[float]


class Measure(NamedTuple):
    kind: str  # As in `headings`.
    words: str
    work: Callable[[Numbers], float]
    usual: bool = True  # An unusual one needs more to tell it from a coincidence.


def _variance(payoffs: Numbers, less: int) -> float:
    mean = fmean(payoffs)
    return fsum((x - mean) ** 2 for x in payoffs) / (len(payoffs) - less)


_SPREAD = later("a measure of the payoffs' spread")
_PLAIN = (
    Measure("extreme", later("the lowest payoffs"), min),
    Measure("extreme", later("the highest payoffs"), max),
    Measure("sum", later("the payoffs' totals"), fsum),
    Measure("mean", later("the payoffs' averages"), fmean),
    Measure("other", later("the payoffs' medians"), median, False),
    Measure(
        "other", later("midway from lowest to highest"), lambda x: (min(x) + max(x)) / 2, False
    ),
    Measure("other", _SPREAD, lambda x: max(x) - min(x), False),
    Measure("other", _SPREAD, lambda x: _variance(x, 0), False),
    Measure("other", _SPREAD, lambda x: _variance(x, 1), False),
    Measure("other", _SPREAD, lambda x: sqrt(_variance(x, 0)), False),
    Measure("other", _SPREAD, lambda x: sqrt(_variance(x, 1)), False),
)
_EXPECTED, _REGRETS = later("expected payoffs"), later("regrets")
_MOST_SINGLE_REGRETS = 6


@lru_cache(maxsize=2**12)
def plain_measures(payoffs: tuple[float, ...], written: float, unit: float) -> list[Measure]:
    """Those that give `written`. Every core asks, and nearly always there are none."""
    return [each for each in _PLAIN if agrees(written, each.work(payoffs), unit)]


def relative_measures(best: Numbers, weights: Sequence[Numbers]) -> Iterator[Measure]:
    """Regrets and expectations. `best` is the most to be had against each opposing strategy."""

    def regrets(payoffs: Numbers) -> list[float]:
        return list(map(sub, best, payoffs))

    def expected(chances: Numbers) -> Callable[[Numbers], float]:
        return lambda payoffs: fmean(payoffs, chances)

    def expected_regret(chances: Numbers) -> Callable[[Numbers], float]:
        return lambda payoffs: fmean(regrets(payoffs), chances)

    def regret_at(place: int) -> Callable[[Numbers], float]:
        return lambda payoffs: best[place] - payoffs[place]

    for chances in weights:
        yield Measure("expected", _EXPECTED, expected(chances))
        yield Measure("regret", _REGRETS, expected_regret(chances))
    yield Measure("regret", _REGRETS, lambda payoffs: max(regrets(payoffs)))
    if len(best) <= _MOST_SINGLE_REGRETS:
        for place in range(len(best)):
            yield Measure("regret", _REGRETS, regret_at(place), False)


def agrees(written: float, exact: float, unit: float) -> bool:
    """`unit` is the last decimal place written. Decimals may be cut off instead of rounded."""
    slack = 1e-12 * abs(exact) + 1e-12 * unit
    cut_off = unit < 1 and 0 <= abs(exact) - abs(written) < unit * 0.999 and exact * written >= 0
    return cut_off or abs(written - exact) <= unit / 2 + slack


def are_probabilities(line: Numbers, unit: float) -> bool:
    """Adding up to 1, or to 100 as percentages do, give or take their rounding."""
    if len(line) < 2 or min(line) < 0:
        return False
    total = fsum(line)
    if unit < 1 and abs(total - 1) <= min(0.03, unit * len(line) * 0.7) + 1e-9:
        return True
    thirds = len(set(line)) == 1 or unit < 1
    return abs(total - 100) <= thirds * min(1.0, unit * len(line) / 2) + 1e-9
