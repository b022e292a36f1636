"""From a file or the clipboard to a table. What it holds decides how it is read, not its name."""

import re
from pathlib import Path

from desktop_app.classroom.table_files.errors import TableError
from desktop_app.classroom.table_files.layout import read_sheet
from desktop_app.classroom.table_files.nfg import read_nfg
from desktop_app.games.payoff_table import PayoffTable
from desktop_app.runner.source import decode
from desktop_app.runner.terms import FILE_BYTES, ProblemError
from desktop_app.words import tr


def read_table(path: Path | str, commas: str | None = None) -> PayoffTable:
    """`commas` says what 5,5 means: "pairs" or "decimals". Raises only `TableError`."""
    path = Path(path)
    try:
        if path.is_dir():
            raise TableError(tr("{0} is a folder. Choose a .csv or .nfg file.").format(path.name))
        with path.open("rb") as file:
            data = file.read(FILE_BYTES + 1)
    except FileNotFoundError:
        raise TableError(tr("There is no file called {0}.").format(path)) from None
    except OSError as error:
        message = tr("{0} cannot be opened ({1}). If another program has it open, close it there.")
        raise TableError(message.format(path.name, error.strerror)) from None
    return read_pasted(_text(data), commas)


def read_pasted(text: str, commas: str | None = None) -> PayoffTable:
    """Cells copied from a spreadsheet, or the text of a file. Raises `TableError`."""
    if commas not in (None, "pairs", "decimals"):
        raise ValueError(f"commas is 'pairs' or 'decimals', not {commas!r}")
    _check_length(len(text))
    text = re.sub(r"\r\n?|[\x85\u2028\u2029]", "\n", text.replace("\ufeff", ""))
    if not text.strip():
        raise TableError(tr("This is empty: there is no table in it."))
    if re.match(r"\s*EFG\s+\d", text):
        message = tr("This is a Gambit game tree. In Gambit, export it as a .nfg file.")
        raise TableError(message, 1)
    if re.match(r"(?i)\s*NFG(\s+\d|\s*$)", text):
        return read_nfg(text)
    return read_sheet(text, commas)


def _text(data: bytes) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        message = tr(
            "This is a workbook (such as .xlsx) or another packed file. "
            "Save it as CSV in your spreadsheet, or copy the cells and paste them."
        )
        raise TableError(message)
    _check_length(len(data))
    try:
        return decode(data)
    except ProblemError:
        message = tr("This file is not plain text. Choose a .csv or .nfg file, or paste the cells.")
        raise TableError(message) from None


def _check_length(length: int) -> None:
    if length > FILE_BYTES:
        message = tr("This is too big for a table: the limit is {size} MB.")
        raise TableError(message.format(size=FILE_BYTES // 1024**2))
