"""The CSV that Outwit saves, which a spreadsheet can open and save without changing it."""

import re
from collections.abc import Sequence

from desktop_app.core.payoff_table import PayoffTable
from desktop_app.core.translation import tr
from desktop_app.games.dilemma.files.errors import TableError
from desktop_app.games.dilemma.files.names import distinct, players_named, tidy
from desktop_app.games.dilemma.files.splitting import SheetRow
from desktop_app.workspace.csv_writer import Verbatim, as_text, csv_bytes, local_separators

# These words are the format, so they are the same in every language.
_FORMAT = 1
_MARK = "Outwit payoff table format"
_KEYS = ("Title", "Row player", "Column player")


def to_csv(table: PayoffTable, between: str | None = None) -> bytes:
    """`between` separates cells; by default, as this PC's Excel expects."""
    between = between or local_separators()[0]
    rows, columns = ([_to_text(name) for name in distinct(names)] for names in table.strategies)
    facts = zip(_KEYS, map(_to_text, (table.title, *table.players)), strict=True)
    sheet: list[Sequence[object]] = [[_MARK, _FORMAT], *facts, [], ["", *columns]]
    for name, first, second in zip(rows, *table.payoffs, strict=True):
        # With a comma, some countries' spreadsheets would take a pair for a date or a debt.
        pairs = (Verbatim(f"({a} | {b})") for a, b in zip(first, second, strict=True))
        sheet.append([name, *pairs])
    return csv_bytes(sheet, (between if between in ",\t" else ";", "."))


def _to_text(name: str) -> str:
    """Apostrophes where `as_text` might add one are doubled, so that `from_text` can undo it."""
    return Verbatim(as_text(re.sub(r"""([,;][\s"]*)(?='+[=+@-])""", r"\1'", tidy(name))))


def from_text(cell: str) -> str:
    """A name, without the marks that keep it text in a spreadsheet."""
    if formula := re.fullmatch(r'="([^"]*)"', cell):
        return tidy(formula[1])
    return tidy(re.sub(r"""([,;][\s"]*)'(?='*[=+@-])""", r"\1", cell.removeprefix("'")))


def is_saved(text: str) -> bool:
    return _MARK in text


def saved_separator(text: str) -> str | None:
    found = re.match(rf'\s*"?{_MARK}"?([,;\t])"?\d+"?\1*\n', text)
    return found[1] if found else None


def read_preamble(rows: list[SheetRow]) -> tuple[str, tuple[str, str], list[SheetRow]] | None:
    """The title, the players and the remaining rows, if Outwit saved this sheet."""
    start = next((n for n, row in enumerate(rows) if row.filled[0] == _MARK), None)
    if start is None:
        return None
    mark, *rest = rows[start:]
    if not re.fullmatch(rf"{_FORMAT}([.,]0+)?", "".join(mark.filled[1:])):
        message = tr("This table is in a format that needs a newer Outwit.")
        raise TableError(message, mark.line)
    facts = {}
    while rest and rest[0].filled[0] in _KEYS and rest[0].cells[0]:
        key, *value = rest.pop(0).filled
        facts[key] = from_text(", ".join(value))
    if len(rest) < 2:
        raise TableError(tr("The file ends before the payoffs."), rows[-1].line)
    title, first, second = (facts.get(key, "") for key in _KEYS)
    return title, players_named(first, second), rest
