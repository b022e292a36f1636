"""One payoff, however it is written, as an exact fraction."""

import re
import unicodedata
from fractions import Fraction

from desktop_app.core.translation import tr
from desktop_app.games.dilemma.files.errors import TableError, short

MOST_DIGITS = 40  # Above the line of a fraction, and below it.
LONGEST = 200  # Characters in a cell.

_SIGNS = str.maketrans(
    dict.fromkeys("‐‑‒–—―−﹣", "-")
    | dict.fromkeys("⁄∕", "/")
    | dict.fromkeys("\u200b\u200e\u200f\u202a\u202c\u2060\ufeff$£€¥₹")
)
_DECIMAL = r"(?:[0-9]+(?:[.,][0-9]+|\.)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
_NUMBER = re.compile(
    rf"(?P<sign>[-+]?) *(?:(?P<whole>[0-9]+) (?=[0-9]+/[0-9]+$))?"
    rf"(?P<top>{_DECIMAL})(?: ?/ ?(?P<bottom>{_DECIMAL}))? ?(?P<percent>%?)"
)
_GROUPED = re.compile(
    r"[-+]? ?[1-9][0-9]{0,2}(?P<mark>[., ])[0-9]{3}(?:(?P=mark)[0-9]{3})*"
    r"(?:(?!(?P=mark))[.,][0-9]+)?"
)
_MONTH = (
    r"(?:jan|f[eé][bv]|m[aä]r|mrz|a[pvb]r|ma[iyg]|ju[nli]|a[uo][gû]|ago|ene|se[pt]|o[ck]t|nov"
    r"|d[eéi][cz])[^\W\d]*\.?"
)
_DATE = re.compile(
    rf"(?:\d+[-./ ]*{_MONTH}(?:[-./ ]*\d+)?|{_MONTH}[-./ ]*\d+(?:,? \d+)?"
    r"|\d+([-./])\d+\1\d+|\d+月\d+日)(?:[ T]\d+:[\d:]+)?|\d+:\d\d(?::\d\d)?(?: [AP]M)?",
    re.IGNORECASE,
)


def plain(text: str) -> str:
    """With ordinary digits, signs and spaces, and without a spreadsheet's marks for text."""
    text = text.strip()[: LONGEST + 1]
    if not text.isascii():
        text = re.sub(r"(?<=\d)[\xa0\u202f\u2009’](?=\d{3}(?!\d))", "", text)
        text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
        # Only these: the same change would turn 2² into 22.
        text = re.sub(r"[¼-¾⅐-⅞！-～]", lambda sign: unicodedata.normalize("NFKC", sign[0]), text)
    text = " ".join(text.translate(_SIGNS).split())
    text = re.sub(r"(?<=\d)'(?=\d{3}(?!\d))", "", text)
    return text.removeprefix("'").removeprefix("=").strip("\"“”„'‘’ ")


def is_number(text: str) -> bool:
    """`text` is already plain."""
    return bool(_NUMBER.fullmatch(text) or _GROUPED.fullmatch(text))


def grouping(text: str) -> str:
    """The mark that could be separating its thousands, if any. `text` is already plain."""
    return found["mark"] if (found := _GROUPED.fullmatch(text)) else ""


def last_place(text: str) -> float:
    """The value of its last digit, such as 0.01 for 2.50. A fraction is not rounded."""
    if "/" in text or "e" in text.lower():
        return 1e-12
    decimals = re.search(r"[.,]([0-9]*) ?%?$", text)
    return 0.1 ** ((len(decimals[1]) if decimals else 0) + 2 * text.endswith("%"))


def is_date(text: str) -> bool:
    return bool(_DATE.fullmatch(text))


def read_number(text: str) -> Fraction:
    """Such as 3, -2.5, 2,5, 1/3, 1 1/2 or 1e3. Raises `TableError`."""
    check_length(text)
    digits = plain(text)
    if not _NUMBER.fullmatch(digits) and (mark := grouping(digits)):
        digits = digits.replace(mark, "")
    found = _NUMBER.fullmatch(digits)
    if not found:
        raise not_a_number(text)
    top, bottom = (_decimal(part or "1", text) for part in found.group("top", "bottom"))
    if not bottom:
        raise TableError(tr("“{0}” divides by zero.").format(short(text)))
    number = (int(found["whole"] or 0) + top / bottom) / (100 if found["percent"] else 1)
    if max(number.numerator, number.denominator) >= 10**MOST_DIGITS:
        raise _too_long(text)
    return -number if found["sign"] == "-" else number


def check_length(text: str) -> None:
    if len(text.strip()) > LONGEST:
        raise _too_long(text)


def not_a_number(text: str) -> TableError:
    if not text.strip():
        return TableError(tr("A payoff is missing. Type a number, such as 3, -0.5 or 1/3."))
    if is_date(plain(text)):
        message = tr(
            "“{0}” is not a payoff. A spreadsheet may have turned it into a date. "
            "Type it again in brackets, such as (5; 5)."
        )
    elif text.strip().startswith("#"):
        message = tr("“{0}” is a spreadsheet's error. Type the payoffs again in brackets: (5; 5).")
    else:
        message = tr("“{0}” is not a number. Write payoffs like 3, -0.5 or 1/3.")
    return TableError(message.format(short(text)))


def _decimal(digits: str, text: str) -> Fraction:
    # Checked first: working out a huge power of ten would take hours.
    if abs(int(digits.lower().partition("e")[2] or 0)) > LONGEST:
        raise _too_long(text)
    return Fraction(digits.replace(",", "."))


def _too_long(text: str) -> TableError:
    message = tr("“{0}” is too long for a payoff. The limit is {1} digits.")
    return TableError(message.format(short(text), MOST_DIGITS))
