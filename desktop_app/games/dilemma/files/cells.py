"""What a cell holds: two payoffs, or one in a zero-sum game."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from desktop_app.core.translation import tr
from desktop_app.games.dilemma.files import numbers
from desktop_app.games.dilemma.files.answers import Answers
from desktop_app.games.dilemma.files.errors import TableError, short

Pair = tuple[Fraction, Fraction]

_SIGN = r"[-+]? ?"
_DECIMAL = r"[0-9]*[.,]?[0-9]+"
SLASHED = re.compile(rf"({_SIGN}{_DECIMAL}%?) ?/ ?({_SIGN}{_DECIMAL}%?)")
_WITH_COMMA = re.compile(rf"{_SIGN}[0-9]+,[0-9]+")


class Written(NamedTuple):
    """A cell's text and where it stands."""

    text: str
    line: int
    place: str


@lru_cache(maxsize=2**14)
def parts(text: str) -> tuple[str, ...]:
    """The text of each payoff. 5,5 and 3/3 stay whole: only their table can say what they mean."""
    text = numbers.plain(text)
    if bracketed := text[:1] + text[-1:] in ("()", "[]", "{}"):
        text = text[1:-1].strip()
    if _either(text):
        return _halves(text) if bracketed and not re.search("[, ]0[0-9]", text) else (text,)
    if (slashed := SLASHED.fullmatch(text)) and text.count(",") != 1:
        whole = numbers.is_number(text) and not bracketed and "," not in text
        return (text,) if whole else slashed.groups()
    if numbers.grouping(text) and not bracketed:
        return (text,)
    for between in (r"[;|\\]", ", | ,", " / ", ","):
        if len(found := re.split(between, text)) > 1:
            return tuple(part.strip() for part in found)
    if bracketed and numbers.is_number(text) and not numbers.grouping(text):
        return (text, "")  # Half of a pair, or an accountant's minus sign.
    if numbers.is_number(text) or numbers.is_date(text) or re.search(r" 0\d", text):
        return (text,)
    return tuple(text.split()) or ("",)


def count(text: str) -> int:
    """How many payoffs this seems to be; 0 for anything else."""
    found = parts(text)
    return len(found) if all(map(numbers.is_number, found)) else 0


def could_be_either(text: str) -> bool:
    """One number or two, such as 5,5 or 1 500."""
    return len(found := parts(text)) == 1 and _either(found[0])


def _either(text: str) -> bool:
    cut_once = text.lstrip("-+ ").count(",") + text.lstrip("-+ ").count(" ") == 1
    return bool(_WITH_COMMA.fullmatch(text)) or (cut_once and bool(numbers.grouping(text)))


def read_cell(text: str) -> Pair:
    """What is typed in a cell. 5,5 is a pair, and 5 alone is (5, -5). Raises `TableError`."""
    found = payoff_texts(text, Answers(commas="pairs", spaces="pairs"))
    return as_pair(tuple(map(numbers.read_number, found)))


def as_pair(payoffs: tuple[Fraction, ...]) -> Pair:
    return payoffs[0], payoffs[1] if payoffs[1:] else -payoffs[0]


def payoff_texts(text: str, marks: Answers) -> tuple[str, ...]:
    """One or two numbers, given what the marks between digits mean."""
    found = checked_parts(text)
    if len(found) == 1:
        meaning = marks.commas if "," in found[0] else marks.spaces
        if meaning == "pairs" and _either(found[0]):
            found = _halves(found[0])
        elif marks.slashes == "pairs" and (slashed := SLASHED.fullmatch(found[0])):
            found = slashed.groups()
    meanings = {",": marks.commas, ".": marks.points}
    return tuple(
        part.replace(mark, "")
        if meanings.get(mark := numbers.grouping(part)) == "thousands"
        else part
        for part in found
    )


def checked_parts(text: str) -> tuple[str, ...]:
    numbers.check_length(text)
    if not text.strip():
        raise TableError(tr("nothing is written. Fill the empty cell with payoffs, such as 5, 5."))
    found = parts(text)
    if not all(map(numbers.is_number, found)):
        if len(found) == 2 and "" in found:
            raise TableError(tr("“{0}” needs two payoffs, such as 5, -2.").format(short(text)))
        raise numbers.not_a_number(text)
    if len(found) > 2:
        message = tr(
            "“{0}” has {1} payoffs, but a table is for two players. "
            "If the commas are decimal commas, write it like 1,5; 2."
        )
        raise TableError(message.format(short(text), len(found)))
    return found


def _halves(text: str) -> tuple[str, ...]:
    first, second = text.split(",") if "," in text else text.rsplit(" ", 1)
    if re.match("0[0-9]", second):
        message = tr("“{0}” looks like one number. Write two payoffs like 0.05; 1000.")
        raise TableError(message.format(short(text)))
    return first, second
