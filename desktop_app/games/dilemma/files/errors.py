"""What is said about a table that cannot be read."""

from typing import Self

from desktop_app.core.payoff_table import MOST_STRATEGIES
from desktop_app.core.translation import tr


class TableError(ValueError):
    """Its text names the cause and the place. `line` counts from 1."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        form = tr("Line {line}: {message}") if line else "{message}"
        super().__init__(form.format(line=line, message=cause))
        self.line = line

    def at(self, line: int, cell: str = "") -> Self:
        """The same fault, with its place."""
        form = tr("In the cell {cell}, {cause}") if cell else "{cause}"
        TableError.__init__(self, form.format(cell=cell, cause=self), line)
        return self


def short(text: str) -> str:
    """A user's text, cut to fit in a message."""
    text = "".join(each if each.isprintable() else " " for each in text.strip()[:31])
    return text if len(text) <= 30 else text[:29] + "…"


def check_size(rows: int, columns: int, line: int) -> None:
    if not 1 <= min(rows, columns) <= max(rows, columns) <= MOST_STRATEGIES:
        message = tr("This table is {0}×{1}. A table is from 1×1 to the limit of {2}×{2}.")
        raise TableError(message.format(rows, columns, MOST_STRATEGIES), line)
