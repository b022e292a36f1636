"""What can be read off a payoff table without mixing.

`a` pays the row player, who is seat 0, and `b` the column player. Both go by row, then by column.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

Payoffs = Sequence[Sequence[Fraction]]
Cell = tuple[int, int]


class Deviation(NamedTuple):
    strategy: int
    gain: Fraction


class PureBounds(NamedTuple):
    """What the row player gets by moving first and second. The game's value lies between."""

    maximin: Fraction
    row: int
    minimax: Fraction
    column: int


def best_replies(a: Payoffs, b: Payoffs) -> tuple[set[Cell], set[Cell]]:
    """For each seat, the cells where it could do no better against the other's strategy."""
    tops_a = [max(column) for column in zip(*a, strict=True)]
    tops_b = [max(row) for row in b]
    return (
        {(i, j) for i, row in enumerate(a) for j, x in enumerate(row) if x == tops_a[j]},
        {(i, j) for i, row in enumerate(b) for j, x in enumerate(row) if x == tops_b[i]},
    )


def pure_equilibria(a: Payoffs, b: Payoffs) -> list[Cell]:
    first, second = best_replies(a, b)
    return sorted(first & second)


def pareto(a: Payoffs, b: Payoffs) -> list[Cell]:
    """The cells from which nobody can gain unless the other loses. Equal cells all count."""
    cells: dict[tuple[Fraction, Fraction], list[Cell]] = {}
    most: dict[Fraction, Fraction] = {}
    for i, rows in enumerate(zip(a, b, strict=True)):
        for j, (x, y) in enumerate(zip(*rows, strict=True)):
            cells.setdefault((x, y), []).append((i, j))
            most[x] = max(most.get(x, y), y)
    frontier: list[tuple[Fraction, Fraction]] = []
    for x in sorted(most, reverse=True):
        if not frontier or most[x] > frontier[-1][1]:
            frontier.append((x, most[x]))
    return sorted(cell for pair in frontier for cell in cells[pair])


def switches(a: Payoffs, b: Payoffs, cell: Cell) -> tuple[Deviation | None, Deviation | None]:
    """For each seat, its best switch away from the cell, or None if no switch gains."""
    row, column = cell
    return _switch([line[column] for line in a], row), _switch(b[row], column)


def _switch(payoffs: Sequence[Fraction], now: int) -> Deviation | None:
    best = max(payoffs)
    return Deviation(payoffs.index(best), best - payoffs[now]) if best > payoffs[now] else None


def is_constant_sum(a: Payoffs, b: Payoffs) -> bool:
    total = a[0][0] + b[0][0]
    return all(
        x + y == total for rows in zip(a, b, strict=True) for x, y in zip(*rows, strict=True)
    )


def pure_bounds(a: Payoffs) -> PureBounds:
    worst = [min(row) for row in a]
    best = [max(column) for column in zip(*a, strict=True)]
    low, high = max(worst), min(best)
    return PureBounds(low, worst.index(low), high, best.index(high))
