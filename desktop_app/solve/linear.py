"""Linear programs in exact numbers, and the best mix in a zero-sum game.

This is Dantzig's simplex method with Edmonds's pivoting in whole numbers, which never needs a
common divisor. Bland's rule takes over when a run of pivots gains nothing, so it cannot cycle.
"""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm
from typing import NamedTuple

Numbers = Sequence[Sequence[Fraction | int]]
Mix = tuple[Fraction, ...]


class Optimum(NamedTuple):
    value: Fraction
    point: Mix
    prices: Mix  # One for each constraint: the answer to the dual program.


def whole(a: Numbers) -> tuple[list[list[int]], int]:
    """The matrix times its common denominator, and that denominator."""
    scale = lcm(*{x.denominator for row in a for x in row})
    return [[x.numerator * (scale // x.denominator) for x in row] for row in a], scale


def maximin(a: Numbers) -> tuple[Fraction, Mix]:
    """The most that the row player can make sure of on average, and a mix that does it."""
    value, mix, _ = saddle(a)
    return value, mix


def saddle(a: Numbers) -> tuple[Fraction, Mix, Mix]:
    """The value of a zero-sum game that pays `a` to the row player, and each player's best mix."""
    rows, scale = whole(a)
    lift = 1 - min(map(min, rows))
    positive = [[x + lift for x in row] for row in rows]
    total, columns, prices = maximise([1] * len(rows[0]), positive, [1] * len(rows))
    return (
        (1 / total - lift) / scale,
        tuple(x / total for x in prices),
        tuple(y / total for y in columns),
    )


def maximise(gains: Sequence[int], uses: Sequence[Sequence[int]], limits: Sequence[int]) -> Optimum:
    """The greatest gains·x with uses·x <= limits and x >= 0. No limit may be negative."""
    if any(limit < 0 for limit in limits):
        raise ValueError("a limit is negative")
    width, height = len(gains), len(limits)
    table = [[*row, limit] for row, limit in zip(uses, limits, strict=True)]
    table.append([-gain for gain in gains] + [0])
    # Variables are numbered with the x first, then the slack of each constraint.
    outside, inside = list(range(width)), list(range(width, width + height))
    divisor, stalled = 1, 0
    while useful := [j for j in range(width) if table[-1][j] < 0]:
        column = min(useful, key=(outside if stalled > width + height else table[-1]).__getitem__)
        row = _tightest(table, column, inside)
        stalled = 0 if table[row][-1] else stalled + 1
        divisor = _pivot(table, row, column, divisor)
        outside[column], inside[row] = inside[row], outside[column]
    levels = {variable: table[i][-1] for i, variable in enumerate(inside)}
    costs = {variable: table[-1][j] for j, variable in enumerate(outside)}
    return Optimum(
        Fraction(table[-1][-1], divisor),
        tuple(Fraction(levels.get(j, 0), divisor) for j in range(width)),
        tuple(Fraction(costs.get(width + i, 0), divisor) for i in range(height)),
    )


def _tightest(table: list[list[int]], column: int, inside: list[int]) -> int:
    """The constraint that is met first as the column's variable grows."""
    rows = [i for i in range(len(inside)) if table[i][column] > 0]
    if not rows:
        raise ValueError("the program has no greatest value")
    best = rows[0]
    for i in rows[1:]:
        gap = table[i][-1] * table[best][column] - table[best][-1] * table[i][column]
        if (gap, inside[i]) < (0, inside[best]):
            best = i
    return best


def _pivot(table: list[list[int]], row: int, column: int, divisor: int) -> int:
    """Swaps a variable in. Every entry is over `divisor` before, and over the result after."""
    chosen = table[row]
    pivot = chosen[column]
    for i, line in enumerate(table):
        if i != row:
            share = line[column]
            table[i] = [
                (x * pivot - share * y) // divisor for x, y in zip(line, chosen, strict=True)
            ]
            table[i][column] = -share
    chosen[column] = divisor
    return pivot
