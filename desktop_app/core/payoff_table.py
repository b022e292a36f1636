"""A payoff table: two players, their strategies, and what each gets in every cell."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from desktop_app.core.translation import tr

Matrix = tuple[tuple[Fraction, ...], ...]  # By row, then by column, whoever it pays.
Cell = tuple[int, int]  # A row and a column.

MOST_STRATEGIES = 100


@dataclass(frozen=True, slots=True)
class PayoffTable:
    """In each pair, the first is the row player's. Raises ValueError if it is not a whole table."""

    players: tuple[str, str]
    strategies: tuple[tuple[str, ...], tuple[str, ...]]
    payoffs: tuple[Matrix, Matrix]
    title: str = ""

    def __post_init__(self) -> None:
        rows, columns = self.size
        if not 1 <= min(rows, columns) <= max(rows, columns) <= MOST_STRATEGIES:
            message = tr("This table is {0}×{1}. A table is from 1×1 to the limit of {2}×{2}.")
            raise ValueError(message.format(rows, columns, MOST_STRATEGIES))
        for matrix in self.payoffs:
            if [len(row) for row in matrix] != [columns] * rows:
                raise ValueError(tr("Every cell needs a payoff for each player."))
        for player, names in zip(self.players, self.strategies, strict=True):
            if not all(name.strip() for name in names):
                raise ValueError(tr("A strategy of {0} has no name.").format(player))
            if twice := [name for name in names if names.count(name) > 1]:
                message = tr("{player} has two strategies called {name!r}.")
                raise ValueError(message.format(player=player, name=twice[0]))

    @property
    def size(self) -> tuple[int, int]:
        return len(self.strategies[0]), len(self.strategies[1])

    def at(self, row: int, column: int) -> tuple[Fraction, Fraction]:
        return self.payoffs[0][row][column], self.payoffs[1][row][column]


def table_of(
    players: Sequence[str],
    strategies: Sequence[Sequence[str]],
    cells: Sequence[Sequence[Sequence[Fraction | int | str]]],
    title: str = "",
) -> PayoffTable:
    """From rows of pairs of payoffs."""
    first, second = (
        tuple(tuple(Fraction(cell[seat]) for cell in row) for row in cells) for seat in (0, 1)
    )
    (row_player, column_player), (rows, columns) = players, strategies
    return PayoffTable(
        (row_player, column_player), (tuple(rows), tuple(columns)), (first, second), title
    )


def to_data(table: PayoffTable) -> dict[str, Any]:
    """For JSON. Payoffs are text, such as "1/3", so that they stay exact."""
    rows = zip(*table.payoffs, strict=True)
    return {
        "title": table.title,
        "players": list(table.players),
        "strategies": [list(names) for names in table.strategies],
        "cells": [[[str(a), str(b)] for a, b in zip(*row, strict=True)] for row in rows],
    }


def from_data(data: Any) -> PayoffTable:
    try:
        players = [str(name) for name in data["players"]]
        strategies = [[str(name) for name in names] for names in data["strategies"]]
        return table_of(players, strategies, data["cells"], str(data.get("title", "")))
    except (TypeError, LookupError, ArithmeticError):
        raise ValueError(tr("This is not a payoff table.")) from None
