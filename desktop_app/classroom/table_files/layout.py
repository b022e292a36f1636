"""Finding the title, the headings and the payoffs among a sheet's rows."""

import re
from collections.abc import Sequence
from itertools import pairwise

from desktop_app.classroom.table_files import numbers
from desktop_app.classroom.table_files.cells import Written, could_be_either, count, read_cells
from desktop_app.classroom.table_files.errors import TableError, check_size, short
from desktop_app.classroom.table_files.names import numbered, players_named, tidy
from desktop_app.classroom.table_files.saved_sheet import from_text, read_preamble, saved_separator
from desktop_app.classroom.table_files.splitting import Row, split
from desktop_app.classroom.table_files.totals import without_totals
from desktop_app.games.payoff_table import PayoffTable, table_of
from desktop_app.words import tr


def read_sheet(text: str, commas: str | None) -> PayoffTable:
    rows = split(text, saved_separator(text))
    if saved := read_preamble(rows):
        title, players, rows = saved
        head, *body = _without_empty_columns(rows)
        return _table(Row(head.line, head.cells[1:]), body, True, players, title, commas)
    above, heading, body = _sections(rows)
    if heading:
        heading, *body = _without_empty_columns([heading, *body])
    else:
        body = _without_empty_columns(body)
    first = second = ""
    if heading and above and len(above[-1].filled) == 1:
        indent = min(_indent(row) for row in rows[len(above) :])
        second = above.pop().filled[0] if _indent(above[-1]) > indent else ""
    if heading and _has_player_column(heading, body):
        first = next(row.cells[0] for row in body if row.cells[0])
        heading, *body = (Row(row.line, row.cells[1:]) for row in [heading, *body])
    named = _has_row_names(heading, body)
    if heading and named and _has_corner(heading, body):
        if len(both := re.split(r"[\\/]", heading.cells[0])) == 2:
            first, second = both
        heading = Row(heading.line, heading.cells[1:])
    title = from_text(", ".join(above[0].filled)).lstrip("# ") if above else ""
    return without_totals(_table(heading, body, named, players_named(first, second), title, commas))


def _is_payoff(cell: str) -> bool:
    """Or was one, until a spreadsheet changed it."""
    return bool(count(cell)) or numbers.is_date(numbers.plain(cell))


def _indent(row: Row) -> int:
    return row.cells.index(row.filled[0])


def _sections(rows: list[Row]) -> tuple[list[Row], Row | None, list[Row]]:
    """The rows above the table, its headings, and its rows of payoffs. Notes below are left out."""
    rows = [row for row in rows if not _is_comment(row)]
    holding = [n for n, row in enumerate(rows) if _holds_payoffs(row)]
    if not holding:
        for row in rows[1:]:
            if len(row.filled) > 1:
                raise numbers.not_a_number(row.filled[1]).at(row.line)
        message = tr("There are no payoffs here. A table has two in each cell, such as 5, -2.")
        raise TableError(message, rows[0].line if rows else None)
    start, end = holding[0], holding[-1] + 1
    # Headings further down show that the numbers above them belong to the title.
    for n in range(start + 1, end - 1):
        wide = len(rows[n].filled) >= 2 and not any(map(_is_payoff, rows[n].filled))
        if wide and all(len(row.filled) < len(rows[n + 1].filled) for row in rows[:n]):
            start = n + 1
            break
    while end < len(rows) and not _is_note(rows[end], rows[end - 1]):
        end += 1
    # A row with a name under an empty corner is the table's, even if its payoffs are broken.
    for n in range(start - 1):
        under = rows[n + 1]
        wide = len(rows[n].filled) > 1 and len(rows[n].cells) == len(rows[start].cells)
        if wide and _indent(rows[n]) > _indent(under):
            start = n + 1
            break
    while start and _is_ruined(rows[start - 1], rows[start]):
        start -= 1
    above, body = rows[:start], rows[start:end]
    if above and _could_head(above[-1], body):
        return above[:-1], above[-1], body
    if _numbers_are_headings(body):
        return above, body[0], body[1:]
    return above, None, body


def _is_comment(row: Row) -> bool:
    return row.cells[0].startswith(("# ", "//", "```")) and not _holds_payoffs(row)


def _holds_payoffs(row: Row) -> bool:
    return any(map(count, row.filled))


def _is_ruined(row: Row, below: Row) -> bool:
    """Whether a spreadsheet has turned all of a row's payoffs into dates."""
    alike = (_indent(row), len(row.cells)) == (_indent(below), len(below.cells))
    return alike and len(row.filled) > 1 and all(map(_is_payoff, row.filled[1:]))


def _is_note(row: Row, before: Row) -> bool:
    """A name alone, straight under the table, is a row whose payoffs are missing."""
    if len(row.filled) >= max(2, len(before.filled)):
        return False
    return row.line > before.line + 1 or ":" in row.filled[0] or row.filled[0].count(" ") > 3


def _could_head(row: Row, body: Sequence[Row]) -> bool:
    if len(row.filled) > 1:
        return True
    return _indent(row) > _indent(body[0]) and all(len(each.filled) <= 2 for each in body)


def _numbers_are_headings(body: Sequence[Row]) -> bool:
    """Strategies may be numbers, such as prices. Then the first row looks like payoffs."""
    if len(body) < 2:
        return False
    top, below = body[0], body[1:]
    cornerless = _indent(top) > _indent(below[0])
    names = top.filled if cornerless else top.filled[1:]
    if any(count(cell) > 1 or could_be_either(cell) for cell in names):
        return False
    if not all(map(count, names)) and not cornerless:
        return False
    cells = [cell for row in below for cell in row.filled[1:]]
    paired = bool(cells) and all(count(cell) == 2 or could_be_either(cell) for cell in cells)
    if not cornerless:
        corner = "" if count(top.filled[0]) else top.filled[0]
        both = re.search(r"\w\w ?/ ?\w\w|\\", corner)
        return bool(both) or (paired and len(names) > 1 and (bool(corner) or _rising(top.filled)))
    side = [row.filled[0] for row in below]
    if paired or not any(map(count, side)) or not all(map(count, names)):
        return True
    return _rising(names) and _rising(side)


def _rising(cells: Sequence[str]) -> bool:
    try:
        values = [numbers.read_number(cell) for cell in cells]
    except TableError:
        return False
    return len(values) > 1 and all(a < b for a, b in pairwise(values))


def _without_empty_columns(rows: Sequence[Row]) -> list[Row]:
    used = {n for row in rows for n, cell in enumerate(row.cells) if cell}
    return [Row(row.line, [c for n, c in enumerate(row.cells) if n in used]) for row in rows]


def _has_player_column(heading: Row, body: Sequence[Row]) -> bool:
    """As in a textbook: the row player's name stands to the left of the strategies."""
    return (
        _indent(heading) == 2
        and sum(bool(row.cells[0]) for row in body) == 1
        and (all(len(row.cells) > 2 for row in body))
    )


def _has_row_names(heading: Row | None, body: Sequence[Row]) -> bool:
    side = [row.cells[0] for row in body]
    if heading and (not heading.cells[0] or re.search(r"[\\/]", heading.cells[0])):
        return True
    if not any(map(_is_payoff, side)):
        return True
    rest = [cell for row in body for cell in row.filled[1:]]
    single = all(count(cell) < 2 and not could_be_either(cell) for cell in side)
    paired = bool(rest) and all(count(cell) == 2 for cell in rest)
    return single and paired and (_rising(side) or not all(map(_is_payoff, side)))


def _has_corner(heading: Row, body: Sequence[Row]) -> bool:
    """Some programs start the headings at the edge, with no cell above the rows' names."""
    width = max(len(row.cells) for row in body) - 1
    if not heading.cells[0] or width == 2 * (len(heading.cells) - 1) > 2:
        return True
    return width not in (len(heading.cells), 2 * len(heading.cells))


def _table(
    heading: Row | None,
    body: Sequence[Row],
    named: bool,
    players: tuple[str, str],
    title: str,
    commas: str | None,
) -> PayoffTable:
    grid = [row.cells[named:] for row in body]
    width = max(map(len, grid), default=0)
    if heading and _spread(heading, grid):
        width = len(heading.filled)
        heading = Row(heading.line, heading.filled)
        grid = [["; ".join(row[n : n + 2]) for n in range(0, len(row), 2)] for row in grid]
    line = (heading or body[0]).line
    check_size(len(body), max(width, len(heading.cells) if heading else 0), line)
    rows, columns = numbered(len(body)), numbered(width)
    if heading:
        columns = _names([Row(line, [cell]) for cell in heading.cells], tr("column"))
    if named:
        rows = _names(body, tr("row"))
    cells = []
    for row, name, texts in zip(body, rows, grid, strict=True):
        if len(texts) > len(columns):
            message = tr(
                "The row {0} has {1} cells, but the headings name {2}. "
                "Give every column a name, and put each pair of payoffs in brackets: (5, 5)."
            )
            raise TableError(message.format(short(name), len(texts), len(columns)), row.line)
        for column, text in zip(columns, texts + [""] * (len(columns) - len(texts)), strict=True):
            cells.append(Written(text, row.line, f"({short(name)}, {short(column)})"))
    pairs = read_cells(cells, commas)
    by_row = [pairs[n : n + len(columns)] for n in range(0, len(pairs), len(columns))]
    return table_of(players, (rows, columns), by_row, tidy(title))


def _spread(heading: Row, grid: Sequence[Sequence[str]]) -> bool:
    """Whether each pair takes two cells: it had no quotes, or its heading spans two columns."""
    names = heading.filled
    if not names or names not in (heading.cells, heading.cells[::2]):
        return False
    wide = [row for row in grid if len(row) == 2 * len(names)]
    single = all(count(cell) < 2 for row in wide for cell in row)
    return single and len(wide) > 0 and all(len(row) > len(names) for row in grid)


def _names(rows: Sequence[Row], kind: str) -> list[str]:
    """The name that starts each row."""
    names: list[str] = []
    for number, row in enumerate(rows, 1):
        name = from_text(row.cells[0]) if row.cells else ""
        if not name:
            message = tr("The name of {0} {1} is missing.")
            raise TableError(message.format(kind, number), row.line)
        if name in names:
            message = tr("More than one {0} is called “{1}”. Give each its own name.")
            raise TableError(message.format(kind, short(name)), row.line)
        names.append(name)
    return names
