"""Text cut into rows and cells, at whichever separator it uses."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from desktop_app.core.payoff_table import MOST_STRATEGIES
from desktop_app.core.translation import tr
from desktop_app.games.dilemma.files.cells import could_be_either, count
from desktop_app.games.dilemma.files.errors import TableError

_SEPARATORS = "\t;,|"  # The first wins a tie: the later ones also stand inside cells.
_SAMPLE_ROWS, _SAMPLE_CELLS = 30, 40
_MOST_ROWS, _MOST_CELLS = 4 * MOST_STRATEGIES, 4 * MOST_STRATEGIES**2
_BRACKETS = r"[(\[][^()\[\]\n\ta-df-zA-DF-Z]{1,200}+[)\]]"


class SheetRow(NamedTuple):
    line: int
    cells: list[str]  # With no empty ones at the end.

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def split(text: str, between: str | None = None) -> tuple[list[SheetRow], str]:
    """The rows that have something in them, and the separator."""
    if told := re.match(r'\s*"?sep=(.)"?[,;\t ]*$', text, re.IGNORECASE | re.MULTILINE):
        return _all_rows("\n" * told[0].count("\n") + text[told.end() :], told[1]), told[1]
    between = between or _separator(text)
    rows = _all_rows(text, between)
    if all(len(row.cells) == 1 for row in rows) and not all(map(_is_one_cell, rows)):
        # A spreadsheet that expects another separator keeps each line in one cell.
        lines = {row.line: row.cells[0] for row in rows}
        text = "\n".join(lines.get(line, "") for line in range(1, max(lines, default=0) + 1))
        between = _separator(text)
        rows = _all_rows(text, between)
    return rows, between


def _is_one_cell(row: SheetRow) -> bool:
    return bool(count(row.cells[0])) and row.cells[0].count(",") < 2


def _all_rows(text: str, between: str) -> list[SheetRow]:
    rows: list[SheetRow] = []
    cells = 0
    for row in _rows(text, between):
        rows.append(row)
        cells += len(row.cells)
        if len(rows) > _MOST_ROWS or cells > _MOST_CELLS:
            message = tr("This table is too big. The limit is {0}×{0}.")
            raise TableError(message.format(MOST_STRATEGIES), row.line)
    return rows


def _rows(text: str, between: str) -> Iterator[SheetRow]:
    """Unlike the csv module, this keeps a pair such as (5, 5) whole when it has no quotes."""
    mark = re.escape(between)
    bare, end = rf"(?:{_BRACKETS})?+[^{mark}\n]*+", rf" *+(?:{mark}|(?P<last>\n|\Z))"
    if between == " ":
        bare, end = rf"(?:{_BRACKETS}|[,;] *|[^ \n])*+", r"(?: *+(?P<last>\n|\Z)| )"
    cell = re.compile(rf'(?P<gap> *+)(?:"(?P<quoted>(?:[^"]|"")*+)"|(?P<bare>{bare})){end}')
    nothing = re.compile(rf"(?:[{mark},;\t ]*+(?:\n|\Z))*+")
    at, line = 0, 1
    while at < len(text):
        start = blank.end() if (blank := nothing.match(text, at)) else at
        line += text.count("\n", at, start)
        at, cells, gaps = start, [], []
        while found := cell.match(text, at):
            at = found.end()
            cells.append((found["bare"] or (found["quoted"] or "").replace('""', '"')).strip())
            gaps.append(bool(found["gap"]))
            if found["last"] is not None:
                break
        while cells and not cells[-1]:
            cells.pop()
        if between == "|" and all(re.fullmatch(":?--+:?|", each) for each in cells):
            cells = []  # The rule under a Markdown table's headings.
        if cells:
            yield SheetRow(line, _rejoined(cells, gaps) if between == "," else cells)
        line += text.count("\n", start, at)


def _rejoined(cells: list[str], gaps: list[bool]) -> list[str]:
    """In 5, 5,-2, 2 the spaces show which commas are inside cells."""
    odd = len(cells) % 2
    pairs = (len(cells) - odd) // 2
    if pairs < 2 or gaps[odd : len(cells)] != [False, True] * pairs:
        return cells
    if any(count(cell) != 1 for cell in cells[odd:][:_SAMPLE_CELLS]):
        return cells
    return cells[:odd] + [f"{cells[n]}, {cells[n + 1]}" for n in range(odd, len(cells), 2)]


def _separator(text: str) -> str:
    sample = text.lstrip("\n")[:50_000]
    fits = {between: _fit(sample, between) for between in _SEPARATORS + " "}
    best = max(_SEPARATORS, key=lambda between: fits[between])
    if fits[" "] > fits[best] and (fits[best][0] <= 0 or not re.search('[\t;"]', sample)):
        return " " if fits[" "][0] > 0 else best
    return best


def _fit(text: str, between: str) -> tuple[int, bool]:
    """How many rows look like a table's, less those cut wrongly; and whether the cells agree."""
    score, kinds = 0, set()
    for row in islice(_rows(text, between), _SAMPLE_ROWS):
        cells = row.cells[:_SAMPLE_CELLS]
        counts = [count(cell) for cell in cells]
        if len(cells) < 2 or (cells[0] and 2 * sum(map(bool, counts[1:])) < len(cells) - 1):
            continue
        kinds |= {n for c, n in zip(cells, counts, strict=True) if n and not could_be_either(c)}
        rest = (cell for cell, payoffs in zip(cells, counts, strict=True) if not payoffs)
        torn = any(re.search(r'[\t;,|] ?["(]*[-−]?\d|\d[")]*[\t;,|]', cell) for cell in rest)
        score += 1 if torn else 2
    return score, len(kinds) <= 1
