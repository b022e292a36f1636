"""Dominant and dominated strategies, and crossing the dominated ones out one by one.

One strategy dominates another strictly if it always pays more, and weakly if it never pays less
and sometimes more. Two strategies that always pay the same do not dominate each other.
"""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from operator import ge, gt
from typing import NamedTuple

from desktop_app.solve.linear import maximin, maximise, whole
from desktop_app.solve.table_facts import Payoffs

# What each of a seat's strategies pays it against each of the other's, scaled to whole numbers.
Lines = dict[int, list[int]]
Shares = dict[int, Fraction]


class Domination(NamedTuple):
    seat: int
    strategy: int
    by: Shares  # One strategy with a share of 1, or a mix.
    strictly: bool


def dominant(a: Payoffs, b: Payoffs, seat: int) -> tuple[int, bool] | None:
    """The strategy that dominates all the others, and whether strictly. A lone one does not."""
    lines = _own(a, b, seat)
    best = max(lines)
    strategy = lines.index(best)
    others = lines[:strategy] + lines[strategy + 1 :]
    if not others or not all(_beats(best, other, strictly=False) for other in others):
        return None
    return strategy, all(_beats(best, other, strictly=True) for other in others)


def dominated(
    a: Payoffs,
    b: Payoffs,
    seat: int,
    rows: Iterable[int] | None = None,
    columns: Iterable[int] | None = None,
    mixes: bool = True,
) -> list[Domination]:
    """The seat's dominated strategies, within the rows and columns given.

    Each has its strongest reason: strict before weak, and then one strategy before a mix.
    """
    left = [
        list(range(len(a)) if rows is None else rows),
        list(range(len(a[0])) if columns is None else columns),
    ]
    lines = _within(_own(a, b, seat), left, seat)
    found = []
    for strategy in sorted(lines):
        for strictly, mixed in _reasons(weakly=True, mixes=mixes):
            if by := (_by_mix if mixed else _by_one)(lines, strategy, strictly):
                found.append(Domination(seat, strategy, by, strictly))
                break
    return found


def elimination(
    a: Payoffs, b: Payoffs, weakly: bool = False, mixes: bool = True
) -> Iterator[Domination]:
    """Crosses out one strategy a step, for the strongest reason there is, until none can go.

    With `weakly`, another order might leave other strategies, and equilibria may be lost.
    """
    own = [_own(a, b, seat) for seat in (0, 1)]
    left = [list(range(len(lines))) for lines in own]
    reasons = _reasons(weakly=weakly, mixes=mixes)
    # Searches that failed. They would fail again until the other seat loses a strategy.
    failed: list[set[tuple[int, bool, bool]]] = [set(), set()]

    def step() -> Domination | None:
        lines = [_within(own[seat], left, seat) for seat in (0, 1)]
        for strictly, mixed in reasons:
            for seat in (0, 1):
                for strategy in left[seat]:
                    if (strategy, strictly, mixed) in failed[seat]:
                        continue
                    if by := (_by_mix if mixed else _by_one)(lines[seat], strategy, strictly):
                        return Domination(seat, strategy, by, strictly)
                    failed[seat].add((strategy, strictly, mixed))
        return None

    while found := step():
        left[found.seat].remove(found.strategy)
        failed[1 - found.seat].clear()
        yield found


def _reasons(*, weakly: bool, mixes: bool) -> list[tuple[bool, bool]]:
    """Pairs of (strictly, by a mix), the strongest first."""
    return [
        (strictly, mixed)
        for strictly in (True, False)
        for mixed in (False, True)
        if (strictly or weakly) and (mixes or not mixed)
    ]


def _own(a: Payoffs, b: Payoffs, seat: int) -> list[list[int]]:
    return whole(list(zip(*b, strict=True)) if seat else a)[0]


def _within(own: list[list[int]], left: list[list[int]], seat: int) -> Lines:
    return {i: [own[i][j] for j in left[1 - seat]] for i in left[seat]}


def _beats(line: list[int], other: list[int], strictly: bool) -> bool:
    return line != other and all(map(gt if strictly else ge, line, other))


def _by_one(lines: Lines, strategy: int, strictly: bool) -> Shares | None:
    """Of several dominators it names the best in total, which none of the others dominates."""
    better = [i for i, line in lines.items() if _beats(line, lines[strategy], strictly)]
    return {max(better, key=lambda i: sum(lines[i])): Fraction(1)} if better else None


def _by_mix(lines: Lines, strategy: int, strictly: bool) -> Shares | None:
    leads = {
        i: [x - y for x, y in zip(line, lines[strategy], strict=True)]
        for i, line in lines.items()
        if line != lines[strategy]
    }
    if not leads:
        return None
    columns = list(zip(*leads.values(), strict=True))
    if min(map(max, columns)) < (1 if strictly else 0):
        return None  # Against some strategy of the other seat, nothing is good enough.
    if strictly:
        margin, mix = maximin(list(leads.values()))
    else:
        # The greatest lead in total, among the mixes that never fall behind.
        never_behind = [[-x for x in column] for column in columns]
        margin, mix, _ = maximise(
            [sum(lead) for lead in leads.values()],
            [*never_behind, [1] * len(leads)],
            [0] * len(columns) + [1],
        )
    if margin <= 0:
        return None
    return {i: share for i, share in zip(leads, mix, strict=True) if share}
