"""What a cell holds: two payoffs, or one in a zero-sum game."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from desktop_app.classroom.table_files import numbers
from desktop_app.classroom.table_files.errors import PairOrDecimal, TableError, short
from desktop_app.words import tr

Pair = tuple[Fraction, Fraction]

_EITHER = re.compile(r"[-+]? ?[0-9]+,[0-9]+")
_THOUSANDS = re.compile(r"[-+]? ?[1-9][0-9]{0,2}([.,])[0-9]{3}")


class Written(NamedTuple):
    """A cell's text and where it stands."""

    text: str
    line: int
    place: str


def parts(text: str) -> list[str]:
    """The text of each payoff. 5,5 stays whole, as only its table can say what it means."""
    text = numbers.plain(text)
    if bracketed := text[:1] + text[-1:] in ("()", "[]", "{}"):
        text = text[1:-1].strip()
    if _EITHER.fullmatch(text):
        return text.split(",") if bracketed else [text]
    for between in (r"[;|\\]", ", | ,", ","):
        if len(found := re.split(between, text)) > 1:
            return [part.strip() for part in found]
    if bracketed and numbers.is_number(text):
        return [text, ""]  # Half of a pair, or an accountant's minus sign.
    if numbers.is_number(text) or numbers.is_date(text) or re.search(r" 0\d", text):
        return [text]
    return text.split() or [""]


def count(text: str) -> int:
    """How many payoffs this seems to be; 0 for anything else."""
    found = parts(text)
    return len(found) if all(map(numbers.is_number, found)) else 0


def could_be_either(text: str) -> bool:
    return bool(_EITHER.fullmatch(numbers.plain(text)))


def read_cell(text: str) -> Pair:
    """What is typed in a cell. 5,5 is a pair, and 5 alone is (5, -5). Raises `TableError`."""
    found = _checked(text)
    return _pair(_halves(text) if could_be_either(text) else found)


def read_cells(cells: Sequence[Written], commas: str | None) -> list[Pair]:
    """Every cell of a table, under one meaning of the comma."""
    split: list[list[str]] = []
    pairs: list[Pair] = []
    cell = cells[0]
    try:
        for cell in cells:
            split.append(_checked(cell.text))
        paired = any(len(found) == 2 for found in split)
        if not paired and not commas:
            for cell in cells:
                _ask_if_either(cell.text)
        decimals = [part for found in split if found[1:] for part in found if "," in part]
        decimal_commas = any(not _THOUSANDS.fullmatch(part) for part in decimals)
        halve = commas == "pairs" or (paired and not decimal_commas and commas != "decimals")
        paired = paired or (halve and any(could_be_either(each.text) for each in cells))
        doubtful = "." if decimal_commas or commas == "decimals" else ","
        for cell, found in zip(cells, split, strict=True):
            if halve and could_be_either(cell.text):
                found = _halves(cell.text)
            if paired and len(found) == 1:
                raise _alone(cell.text)
            _refuse_thousands(found, doubtful)
            pairs.append(_pair(found))
    except TableError as error:
        raise error.at(cell.line, cell.place) from None
    return pairs


def _checked(text: str) -> list[str]:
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


def _pair(found: Sequence[str]) -> Pair:
    first = numbers.read_number(found[0])
    return first, numbers.read_number(found[1]) if found[1:] else -first


def _halves(text: str) -> list[str]:
    first, second = numbers.plain(text).split(",")
    if re.match("0[0-9]", second):
        message = tr("“{0}” looks like one number. Write two payoffs like 0.05; 1000.")
        raise TableError(message.format(short(text)))
    return [first, second]


def _ask_if_either(text: str) -> None:
    if not could_be_either(text):
        return
    text = numbers.plain(text)
    message = tr(
        "{0} could be two payoffs or the number {1}.{2}. "
        "Write ({1}, {2}) for two payoffs, or {1}.{2} for one number."
    )
    if _THOUSANDS.fullmatch(text):
        message += " " + tr("For thousands, write {1}{2}.")
    raise PairOrDecimal(message.format(text, *text.split(",")))


def _refuse_thousands(found: Sequence[str], mark: str) -> None:
    for part in found:
        if (match := _THOUSANDS.fullmatch(part)) and match[1] == mark:
            message = tr("{0} could be thousands or a decimal. Write {1}{2}, or else {1}{2}/1000.")
            raise TableError(message.format(part, *part.split(mark)))


def _alone(text: str) -> TableError:
    message = tr("“{0}” is one payoff, but other cells have two. Write both, such as (5; 5).")
    if re.fullmatch("[34][0-9]{4}", text.strip()):  # How spreadsheets count days.
        message += " " + tr("A spreadsheet may have turned it into a date.")
    return TableError(message.format(short(text)))
