"""Writes every CSV that Outwit saves, so that this PC's spreadsheet opens it correctly."""

import csv
import io
import locale
import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from decimal import Decimal
from math import isfinite
from numbers import Integral, Real

Row = Sequence[object]
Separators = tuple[str, str]  # Between cells, and before decimals.

# Text that starts with a letter, and that a spreadsheet would still take for a date or a truth.
_DISGUISED = (
    r"(jan|feb|fév|mar|mär|apr|avr|ma[iy]|ju[nli]|aug|aoû|sep|o[ck]t|nov|d[eé][cz])[^\W\d]*"
    r"[\s./,-]*\d[\d\s./,:-]*|(true|false|wahr|falsch|vrai|faux)\s*"
)


class Verbatim(str):
    """A cell that is already safe, and must be written exactly as it is."""


def csv_bytes(rows: Iterable[Row], separators: Separators | None = None) -> bytes:
    """Numbers stay numbers and text stays text. None and infinities leave their cells empty.

    A `sep=` line would suit every PC, but it makes Excel ignore the mark that says UTF-8.
    """
    between, point = separators or local_separators()
    text = io.StringIO()
    sheet = csv.writer(text, delimiter=between, lineterminator="\r\n")
    sheet.writerows([_cell(value, point) for value in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def fixed(number: float, places: int = 4) -> Decimal:
    """A number that is written with just so many decimals."""
    return Decimal(f"{number:z.{places}f}")


def _cell(value: object, point: str) -> str:
    if isinstance(value, Verbatim):
        return value
    if isinstance(value, Integral):
        return str(int(value))
    if isinstance(value, Real):
        value = Decimal(repr(float(value)))
    if isinstance(value, Decimal):
        return f"{value:zf}".replace(".", point) if isfinite(value) else ""
    return "" if value is None else as_text(str(value))


def as_text(text: str) -> str:
    """With an apostrophe before whatever could be read as a formula, a number or a date."""
    text = re.sub(r"[\x00-\x1f]", " ", text)
    # Where a PC splits cells at another character than this file does, one could start here.
    text = re.sub(r'([,;][\s"]*)(?=[=+@-])', r"\1'", text)
    plain = text[:1].isalpha() and not re.fullmatch(_DISGUISED, text, re.IGNORECASE)
    return text if plain or not text else f"'{text}"


def local_separators() -> Separators:
    point, between = ".", ","
    if sys.platform == "win32":
        import winreg

        place = r"Control Panel\International"
        with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, place) as key:
            point = str(winreg.QueryValueEx(key, "sDecimal")[0])[:1] or point
            between = str(winreg.QueryValueEx(key, "sList")[0])[:1] or between
    else:
        point = str(locale.localeconv()["decimal_point"])
    return ";" if between == point else between, point
