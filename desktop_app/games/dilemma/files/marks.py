"""What the commas, points, slashes and spaces between digits mean: one thing in a whole table."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import gcd

from desktop_app.core.translation import tr
from desktop_app.games.dilemma.files import numbers
from desktop_app.games.dilemma.files.answers import (
    AmbiguousTable,
    Answers,
    PossibleAnswer,
    ReadingNote,
)
from desktop_app.games.dilemma.files.cells import (
    SLASHED,
    Pair,
    Written,
    as_pair,
    checked_parts,
    could_be_either,
    parts,
    payoff_texts,
)
from desktop_app.games.dilemma.files.errors import TableError, short

Found = list[tuple[Written, str]]  # Payoffs as they are written, each with its cell.


def read_cells(
    cells: Sequence[Written], answers: Answers, separator: str
) -> tuple[list[Pair], list[ReadingNote]]:
    """Every cell of a table. Raises `AmbiguousTable` if neither it nor `answers` settles them."""
    every: Found = []
    for cell in cells:
        with _at(cell):
            every += [(cell, part) for part in checked_parts(cell.text)]
    alone = [(cell, part) for cell, part in every if len(parts(cell.text)) == 1]
    commas = answers.commas or _commas(every, alone)
    marks = Answers(
        commas=commas,
        spaces=answers.spaces or _spaces(every, alone),
        slashes=answers.slashes or _slashes(every, alone),
        points=answers.points or _points(every, commas, separator),
    )
    read = []
    for cell in cells:
        with _at(cell):
            read.append(tuple(map(numbers.read_number, payoff_texts(cell.text, marks))))
    paired = any(len(payoffs) == 2 for payoffs in read)
    for cell, payoffs in zip(cells, read, strict=True):
        if paired and len(payoffs) == 1:
            raise _alone(cell.text).at(cell.line, cell.place)
    return list(map(as_pair, read)), list(_notes(every, marks, paired=paired))


@contextmanager
def _at(cell: Written) -> Iterator[None]:
    try:
        yield
    except TableError as error:
        raise error.at(cell.line, cell.place) from None


def _commas(every: Found, alone: Found) -> str:
    found = [(cell, part) for cell, part in every if "," in part]
    sure = [part for cell, part in found if not could_be_either(cell.text)]
    if len(alone) == len(every):  # No pair has 05 as its second half.
        lone = len(found) < len(alone)
        sure += [part for _, part in found if re.search(",0[0-9]", part) or (lone and "." in part)]
    if any(numbers.grouping(part) != "," for part in sure):
        return "decimals"
    if any(part.count(",") > 1 or "." in part for part in sure):
        return "thousands"
    if not found or (not sure and len(alone) < len(every)):
        return "pairs"
    cell, part = found[0]
    grouped = all(numbers.grouping(part) == "," for _, part in found)
    first, second = part.split(",")
    if sure:
        raise _thousands_or_decimal(cell, part, "commas", ",")
    message = tr(
        "{0} could be two payoffs or the number {3}. "
        "Write ({1}, {2}) for two payoffs, or {3} for one number."
    )
    if grouped:
        message += " " + tr("For thousands, write {1}{2}.")
    number = first + second if "." in second else f"{first.replace('.', '')}.{second}"
    values = ("pairs", "decimals", "thousands") if grouped else ("pairs", "decimals")
    question = AmbiguousTable(message.format(part, first, second, number), "commas", values)
    raise question.at(cell.line, cell.place)


def _spaces(every: Found, alone: Found) -> str:
    found = [(cell, part) for cell, part in alone if numbers.grouping(part) == " "]
    if not found or len(alone) < len(every):
        return "pairs"
    if len(found) < len(alone) or any(re.search(r"\d 0|\d \d+ ", part) for _, part in found):
        return "thousands"
    cell, part = found[0]
    message = tr("{0} could be two payoffs or the number {1}.").format(part, part.replace(" ", ""))
    raise AmbiguousTable(message, "spaces", ("pairs", "thousands")).at(cell.line, cell.place)


def _slashes(every: Found, alone: Found) -> str:
    """People write fractions in lowest terms, or over one denominator. Pairs fall as they may."""
    found = [(cell, match) for cell, part in alone if (match := SLASHED.fullmatch(part))]
    cells = len(alone) + (len(every) - len(alone)) // 2
    if len(alone) < len(every):
        return "pairs" if all("/" in cell.text for cell, _ in every) else "fractions"
    if len(found) == cells > 1 and any(not match[2].strip("0.,") for _, match in found):
        return "pairs"
    bottoms = {match[2] for _, match in found}
    if 2 * len(found) <= cells or (len(bottoms) == 1 < len(found) and bottoms != {"1"}):
        return "fractions"
    for cell, match in found:
        top, bottom = match[1].lstrip("-+ "), match[2]
        odd = not (top + bottom).isdigit() or top in ("0", bottom) or bottom == "1"
        if odd or (len(found) == cells and (" /" in match[0] or gcd(int(top), int(bottom)) > 1)):
            message = tr(
                "{0} could be a pair of payoffs or a fraction. Write ({1}, {2}) for a pair."
            ).format(match[0], match[1], bottom)
            raise AmbiguousTable(message, "slashes", ("pairs", "fractions")).at(
                cell.line, cell.place
            )
    return "fractions"


def _points(every: Found, commas: str, separator: str) -> str:
    every = [
        (cell, half.strip())
        for cell, part in every
        for half in re.split("[/,]" if commas == "pairs" else "/", part)
    ]
    found = [(cell, part) for cell, part in every if "." in part]
    if not found or commas == "thousands" or any(numbers.grouping(p) != "." for _, p in found):
        return "decimals"
    decimal_commas = commas == "decimals" and any("," in part for _, part in every)
    if decimal_commas or any(part.count(".") > 1 for _, part in found):
        return "thousands"
    whole = [int(digits) for _, part in every if (digits := part.lstrip("-+ ")).isdigit()]
    largest, padded = max(whole, default=0), any(part.endswith("0") for _, part in found)
    # Spreadsheets put commas between cells only where the point is for decimals. But they pad
    # every decimal with zeros or none, so 1.500 beside 750 is in doubt even there.
    if separator == "," and not (largest >= 100 or (padded and largest)):
        return "decimals"
    if separator != ";" and not padded and 0 < largest < 10:
        return "decimals"
    raise _thousands_or_decimal(*found[0], "points", ".")


def _thousands_or_decimal(cell: Written, part: str, topic: str, mark: str) -> AmbiguousTable:
    decimal = part.replace(",", ".").rstrip("0").rstrip(".")
    message = tr("{0} could be thousands or a decimal: {1} or {2}.")
    message = message.format(part, part.replace(mark, ""), decimal)
    return AmbiguousTable(message, topic, ("thousands", "decimals")).at(cell.line, cell.place)


def _notes(every: Found, marks: Answers, *, paired: bool) -> Iterator[ReadingNote]:
    if not paired:
        yield ReadingNote(
            tr("Each cell has one number: the row player wins it and the other loses it.")
        )
    if not paired and all(SLASHED.fullmatch(part) for _, part in every):
        message = tr("{0} is read as a fraction, not as two payoffs.").format(every[0][1])
        yield ReadingNote(message, PossibleAnswer("slashes", "pairs"))
    pointed = [part for _, part in every if "." in part]
    if pointed and all(numbers.grouping(p) == "." == p[-4:-3] for p in pointed):
        if marks.points == "decimals":
            message, other = tr("{0} is read as a decimal, not as thousands."), "thousands"
        else:
            message, other = tr("{0} is read as thousands, not as a decimal."), "decimals"
        yield ReadingNote(message.format(pointed[0]), PossibleAnswer("points", other))


def _alone(text: str) -> TableError:
    message = tr("“{0}” is one payoff, but other cells have two. Write both, such as (5; 5).")
    if re.fullmatch("[34][0-9]{4}", text.strip()):  # How spreadsheets count days.
        message += " " + tr("A spreadsheet may have turned it into a date.")
    return TableError(message.format(short(text)))
