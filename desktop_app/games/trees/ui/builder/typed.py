"""Numbers as students type them. Each reader raises `ValueError` with words for them."""

import re
from fractions import Fraction

from desktop_app.core.translation import tr
from desktop_app.games.trees.rules import LARGEST

_DECIMAL = r"(?:\d+\.?\d*|\.\d+)"
_NUMBER = re.compile(rf"([-+]?) *({_DECIMAL}) *(?:/ *({_DECIMAL})|(%))?")
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2},\d{3}(?![\d%])")


def _read(text: str, advice: str) -> Fraction:
    if found := _THOUSANDS.search(text):
        message = tr("Is that {big} or {small}? Type it without the comma.")
        raise ValueError(
            message.format(big=found[0].replace(",", ""), small=found[0].replace(",", "."))
        )
    parts = _NUMBER.fullmatch(text.strip().replace(",", ".").replace("−", "-"))
    if parts is None:
        raise ValueError(advice)
    sign, top, bottom, percent = parts.groups()
    if bottom and not Fraction(bottom):
        raise ValueError(tr("Nothing can be divided by 0."))
    return Fraction(sign + top) / Fraction(bottom or (100 if percent else 1))


def read_value(text: str) -> Fraction:
    value = _read(text, tr("Type a number, such as 4, −1 or 2.5."))
    if abs(value) > LARGEST:
        raise ValueError(tr("That number is too big for a tree."))
    return value


def read_odds(text: str) -> Fraction:
    odds = _read(text, tr("Type a probability, such as 0.9, 9/10 or 90%."))
    if not 0 <= odds <= 1:
        raise ValueError(tr("A probability goes from 0 to 1, or from 0% to 100%."))
    return odds


def exact_text(number: Fraction) -> str:
    """Text that reads back as just this number."""
    short = f"{float(number):.6f}".rstrip("0").rstrip(".")
    return short if Fraction(short) == number else str(number)
