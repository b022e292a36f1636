"""Working written beside a table, which is not a strategy."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction

from desktop_app.games.payoff_table import PayoffTable, table_of

_WORKING: dict[str, Callable[[Sequence[Fraction]], Fraction | int]] = {
    r"(grand |row |column )?(totals?|sum)|summe|gesamt": sum,
    r"row min(imum|ima)?": min,
    r"col(umn)? max(imum|ima)?": max,
}


def without_totals(table: PayoffTable) -> PayoffTable:
    """A last row or column is left out only if both its name and its numbers say so."""
    (rows, columns), matrix = table.strategies, table.payoffs[0]
    if _is_working(rows[-1], list(zip(*matrix, strict=True))):
        rows = rows[:-1]
    if _is_working(columns[-1], matrix[: len(rows)]):
        columns = columns[:-1]
    cells = [[table.at(row, column) for column in range(len(columns))] for row in range(len(rows))]
    return table_of(table.players, (rows, columns), cells, table.title)


def _is_working(name: str, lines: Sequence[Sequence[Fraction]]) -> bool:
    return any(
        all(len(line) > 2 and work(line[:-1]) == line[-1] for line in lines)
        for pattern, work in _WORKING.items()
        if re.fullmatch(pattern, name.rstrip(":"), re.IGNORECASE)
    )
