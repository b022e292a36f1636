"""Finding the rows and columns that are working, such as totals and probabilities.

A line is a row or a column, and the core is the block of payoffs that the other lines surround.
Each possible core is tried, and the one that best explains the lines around it wins. Numbers
alone never make a line certain, because a strategy can happen to equal a summary.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import product
from math import log10, prod
from typing import NamedTuple

from desktop_app.core.translation import later, tr
from desktop_app.games.dilemma.files import numbers
from desktop_app.games.dilemma.files.answers import Answers
from desktop_app.games.dilemma.files.cells import could_be_either, count, parts, payoff_texts
from desktop_app.games.dilemma.files.errors import TableError
from desktop_app.games.dilemma.files.headings import (
    HeadingKind,
    heading,
    is_level,
    is_unknown_probability,
    named_as_strategy,
)
from desktop_app.games.dilemma.files.measures import (
    Numbers,
    agrees,
    are_probabilities,
    plain_measures,
    relative_measures,
)

_MOST_BEFORE, _MOST_AFTER = 5, 9  # Lines of working on each side of the core.
_RARE, _VERY_RARE = 1e-2, 1e-5  # Chances that a line matches by coincidence.
_MANY = 10  # Unusual measures: with so many to try, a coincidence is that much likelier.
_PROBABILITIES = later("probabilities")


class Sheet(NamedTuple):
    """A rectangle of cells, before any is read."""

    cells: Sequence[Sequence[str]]
    names: tuple[Sequence[str], Sequence[str]]  # Of rows, then columns. Empty where there is none.
    players: tuple[str, str]
    margins: tuple[Sequence[Sequence[str]], Sequence[Sequence[str]]] = ((), ())  # Beside the names.
    doubt: float = 1.0  # Numbers alone raise a doubt if a coincidence is less likely than this.


class Summary(NamedTuple):
    axis: int  # 0 for a row, 1 for a column.
    place: int
    why: str
    certain: bool
    weight: float  # Of the evidence. Below 1 if it needs another line to be working too.
    could_be_kept: bool


class _SheetCell(NamedTuple):
    payoffs: tuple[float, ...]  # None of them if it cannot be read.
    unit: float  # Its last decimal place.


class _SummaryMatch(NamedTuple):
    kind: str
    words: str
    chance: float  # Of a coincidence.
    usual: bool


_Lines = tuple[
    Sequence[Sequence[_SheetCell]], Sequence[Sequence[_SheetCell]]
]  # As rows, and as columns.


def find_summaries(sheet: Sheet) -> list[Summary]:
    readings = [(size, _read(sheet, marks)) for size, marks in _ways_to_read(sheet)]
    everyway = [lines for _, lines in readings]
    best: list[Summary] = []
    for size, lines in readings:
        search = _SummarySearch(sheet, size, lines, everyway)
        for core in product(search.spans(0), search.spans(1)):
            found = search.explain(core)
            if sum(each.weight for each in found) > sum(each.weight for each in best):
                best = found
    return best


def _ways_to_read(sheet: Sheet) -> Iterator[tuple[int, Answers]]:
    """How many payoffs a cell of the core has, and what its marks mean."""
    texts = {text for row in sheet.cells for text in row}
    groupings = {numbers.grouping(part) for text in texts for part in parts(text)}
    for points in ("decimals", "thousands") if "." in groupings else ("decimals",):
        yield 1, Answers(points=points)
        if any(count(text) == 2 or could_be_either(text) for text in texts):
            yield 2, Answers(commas="pairs", spaces="pairs", points=points)
        if any(count(text) == 1 and "/" in text for text in texts):
            yield 2, Answers(slashes="pairs", points=points)
    if "," in groupings:
        yield from ((size, Answers(commas="thousands")) for size in (1, 2))


def _read(sheet: Sheet, marks: Answers) -> _Lines:
    known = {text: _cell(text, marks) for text in {text for row in sheet.cells for text in row}}
    rows = [[known[text] for text in row] for row in sheet.cells]
    return rows, list(zip(*rows, strict=True))


def _cell(text: str, marks: Answers) -> _SheetCell:
    try:
        texts = payoff_texts(text, marks)
        payoffs = tuple(float(numbers.read_number(each)) for each in texts)
    except TableError:
        return _SheetCell((), 1.0)
    return _SheetCell(payoffs, min(map(numbers.last_place, texts)))


def _is_remark(text: str) -> bool:
    return not re.search(r"[#\d]", text)


class _SummarySearch:
    """The cores of a sheet, under one way to read its cells."""

    def __init__(self, sheet: Sheet, size: int, lines: _Lines, everyway: list[_Lines]) -> None:
        self._sheet, self._size, self._lines, self._everyway = sheet, size, lines, everyway
        self._texts = sheet.cells, list(zip(*sheet.cells, strict=True))
        self._unfit = [
            (i, j)
            for i, row in enumerate(lines[0])
            for j, cell in enumerate(row)
            if len(cell.payoffs) != size
        ]
        self._payoffs, self._best = cache(self._find_payoffs), cache(self._find_best)

    def spans(self, axis: int) -> Iterator[range]:
        length = len(self._lines[axis])
        for before, after in product(range(_MOST_BEFORE + 1), range(_MOST_AFTER + 1)):
            if before + after < length and before + after <= _MOST_AFTER:
                yield range(before, length - after)

    def explain(self, core: tuple[range, range]) -> list[Summary]:
        """Every line outside the core, or nothing if one of them seems to be a strategy."""
        if any(i in core[0] and j in core[1] for i, j in self._unfit):
            return []
        outside = [
            (axis, place)
            for axis, span in enumerate(core)
            for place in (*range(span.start), *range(span.stop, len(self._lines[axis])))
        ]
        found = []
        for axis, place in outside:
            if not (summary := self._judge(axis, place, core[axis], core[1 - axis])):
                return []
            found.append(summary)
        return found if any(each.weight >= 1 for each in found) else []

    def _heading(self, axis: int, place: int) -> HeadingKind:
        return heading(self._sheet.names[axis][place], self._sheet.players)

    def _judge(self, axis: int, place: int, along: range, across: range) -> Summary | None:
        """`along` is the core's lines that run the same way as this one."""
        names, title = self._sheet.names[axis], self._heading(axis, place)
        texts = [self._texts[axis][place][n] for n in across]
        fits = [len(cell.payoffs) == self._size for cell in self._lines[axis][place]]
        unfit = not any(fits[n] for n in across)
        broken = not all(fits[n] for n in across)
        gap = not broken and self._has_gap(axis, place, along)
        unnamed = not names[place] and all(names[n] for n in along)

        def summary(why: str, *, certain: bool, weight: float) -> Summary:
            return Summary(axis, place, why, certain, weight + 2 * certain, all(fits))

        if len(across) > 1 and all(map(is_unknown_probability, texts)):
            return summary(tr("it holds {0}").format(tr(_PROBABILITIES)), certain=True, weight=3)
        matches = sorted(self._matches(axis, place, along, across), key=lambda each: each.chance)
        for match in sorted(matches, key=lambda each: each.kind not in title.kinds):
            as_named = match.kind in title.kinds
            odd = (unfit or unnamed or (gap and match.usual)) and len(along) > 1
            if as_named or odd or self._is_suspect(match, axis, place, along, across):
                told = as_named and title.only and not self._names_a_level(axis, place, along)
                certain = (told and (title.certain or len(along) > 1)) or (odd and len(across) > 1)
                weight = 1 - log10(min(1, match.chance)) + 2 * as_named
                why = tr("it holds {0}").format(tr(match.words))
                return summary(why, certain=certain, weight=weight)
        labels = [heading(text, self._sheet.players).only for text in texts if text]
        if (title.certain and broken) or (title.only and unfit) or (unnamed and any(labels)):
            return summary(tr("it is working, not payoffs"), certain=True, weight=1)
        if title.certain:
            return summary(tr("its name is that of a summary"), certain=False, weight=1)
        if len(along) < 2 or len(across) < 2:
            return None
        if title.only and not broken and self._nearly_as_named(axis, place, along, across):
            return summary(tr("its name is that of a summary"), certain=False, weight=1)
        if axis and place >= along.stop and all(map(_is_remark, texts)) and any(texts):
            return summary(tr("it holds words, not payoffs"), certain=unnamed, weight=1)
        if unfit and all(count(text) == 1 for text in texts):
            return summary(tr("its cells have one number, not two"), certain=False, weight=1)
        if gap or (title.only and not broken and names[place] and matches):
            return summary(tr("it stands among other working"), certain=False, weight=0.5)
        return None

    def _has_gap(self, axis: int, place: int, along: range) -> bool:
        """Whether it has no number where it crosses a line of working that is otherwise full."""
        return any(
            not line[place].payoffs and all(line[n].payoffs for n in along)
            for line in self._lines[1 - axis]
        )

    def _names_a_level(self, axis: int, place: int, along: range) -> bool:
        """As Max does after Low and High, or Best case after Worst case."""
        names = self._sheet.names[axis]
        if not self._heading(axis, place).certain and any(is_level(names[n]) for n in along):
            return True
        return any(self._heading(axis, n).only for n in along)

    def _nearly_as_named(self, axis: int, place: int, along: range, across: range) -> bool:
        """Half of its cells or more are what its name says, so the rest may be slips."""
        kinds, crossing = self._heading(axis, place).kinds, self._payoffs(1 - axis, 0, 1)
        right = sum(
            any(each.kind in kinds for each in plain_measures(part, crossing[n][place], unit))
            for n in across
            for part in [crossing[n][along.start : along.stop]]
            for unit in [self._lines[axis][place][n].unit]
        )
        return 2 * right >= len(across) and not self._names_a_level(axis, place, along)

    def _is_suspect(
        self, match: _SummaryMatch, axis: int, place: int, along: range, across: range
    ) -> bool:
        """Whether the numbers are reason enough to ask."""
        names = self._sheet.names[axis]
        if len(across) < 2 or len(along) < 2 or self._cyclic:
            return False
        if len({tuple(self._lines[axis][n]) for n in (place, *along)}) == 1:
            return False
        if named_as_strategy(names[place], [names[n] for n in along]):
            # An outside option or a top price is often a player's best or worst throughout.
            return match.chance < _VERY_RARE and match.kind in ("sum", "mean", "expected")
        return match.chance < min(self._sheet.doubt, 1 if match.usual else _RARE)

    @cached_property
    def _cyclic(self) -> bool:
        """As in rock-paper-scissors, every row and column holds the same payoffs."""
        lines = (line for way in self._lines for line in way)
        return len({tuple(sorted(cell.payoffs for cell in line)) for line in lines}) == 1

    def _matches(
        self, axis: int, place: int, along: range, across: range
    ) -> Iterator[_SummaryMatch]:
        for cells in {tuple(lines[axis][place][n] for n in across) for lines in self._everyway}:
            sizes, unit = {len(cell.payoffs) for cell in cells}, min(cell.unit for cell in cells)
            if sizes not in ({1}, {self._size}):
                continue
            seats = list(zip(*(cell.payoffs for cell in cells), strict=True))
            if all(are_probabilities(line, unit) for line in seats):
                yield self._as_probabilities(seats[0], axis, along, across)
            if len(along) < 2:
                continue
            if len(seats) == 1:
                for seat, sign in ((0, 1), (1, 1)) if self._size == 2 else ((0, 1), (0, -1)):
                    for match in self._figures(seats[0], unit, seat, sign, axis, along, across):
                        # The column player's figures belong under the columns.
                        yield match._replace(usual=match.usual and (sign, axis) != (-1, 1))
                continue
            first, second = (
                list(self._figures(seats[seat], unit, seat, 1, axis, along, across))
                for seat in (0, 1)
            )
            for a, b in product(first, second):
                alike = a.kind == b.kind
                chance = max(1e-99, a.chance * b.chance) * (1 if alike else _MANY)
                yield a._replace(chance=chance, usual=a.usual and b.usual and alike)
            crossing = (self._lines[1 - axis][n] for n in across)
            if (extremes := [each for each in first + second if each.kind == "extreme"]) and all(
                any(cell.payoffs == line[n].payoffs for n in along)
                for cell, line in zip(cells, crossing, strict=True)
            ):
                yield extremes[0]  # Each is a copy of one player's best or worst cell.

    def _as_probabilities(
        self, line: Numbers, axis: int, along: range, across: range
    ) -> _SummaryMatch:
        """Not remarkable if it is 1 and 0, or if a line of the core is probabilities too."""
        others = (self._payoffs(axis, 0, 1)[n][across.start : across.stop] for n in along)
        alike = any(min(each) > 0 and abs(sum(each) - sum(line)) < 0.02 for each in others)
        usual = sum(map(bool, line)) > 1 and not alike
        return _SummaryMatch("probability", _PROBABILITIES, 0.02 if sum(line) < 2 else 0.05, usual)

    def _figures(
        self,
        line: Numbers,
        unit: float,
        seat: int,
        sign: int,
        axis: int,
        along: range,
        across: range,
    ) -> Iterator[_SummaryMatch]:
        """The measures of one player's payoffs that `line` agrees with."""
        crossing, part = self._payoffs(1 - axis, seat, sign), slice(along.start, along.stop)
        first = crossing[across[0]][part]
        possible = plain_measures(first, line[0], unit)
        best, weights = self._best(axis, seat, sign, across), self._weights(1 - axis, across, along)
        for measure in (*relative_measures(best[part], weights), *possible):
            entries = zip(line, across, strict=True)
            if not all(agrees(x, measure.work(crossing[n][part]), unit) for x, n in entries):
                continue
            every = [x for n in across for x in crossing[n][part]]
            step = max(unit, 1e-3) if any(x % 1 for x in (*every, *line)) else 1
            likely = step / (max(every) - min(every) + step)
            chance = max(1e-99, prod(max(likely, every.count(x) / len(every) / 2) for x in line))
            entries = zip(line, across, strict=True)
            exact = all(agrees(x, measure.work(crossing[n][part]), unit / 1e6) for x, n in entries)
            usual = measure.usual and (exact or unit < 1 or chance < _RARE)
            yield _SummaryMatch(
                measure.kind, measure.words, chance * (1 if usual else _MANY), usual
            )

    def _find_payoffs(self, axis: int, seat: int, sign: int) -> list[tuple[float, ...]]:
        """One player's, line by line, with 0 where a cell has none."""
        return [
            tuple(sign * cell.payoffs[seat] if cell.payoffs[seat:] else 0 for cell in line)
            for line in self._lines[axis]
        ]

    def _find_best(self, axis: int, seat: int, sign: int, across: range) -> list[float]:
        return [max(line[across.start : across.stop]) for line in self._payoffs(axis, seat, sign)]

    def _weights(self, axis: int, along: range, across: range) -> list[Numbers]:
        """Probabilities outside the core, in the margin, or in names such as Rain (0.3)."""
        texts = self._texts[axis]
        lines = [*texts[: along.start], *texts[along.stop :], *self._sheet.margins[axis]]
        found = (
            probabilities_in(tuple(line[across.start : across.stop]))
            for line in (*lines, self._sheet.names[1 - axis])
        )
        return [chances for chances in found if len(chances) == len(across)]


@lru_cache(maxsize=2**12)
def probabilities_in(texts: tuple[str, ...]) -> list[float]:
    """The last number in each text, if together they are probabilities."""
    cells, total = [], 0.0
    for cell in map(_last_number, texts):
        if not cell.payoffs or cell.payoffs[0] < 0 or (total := total + cell.payoffs[0]) > 101:
            return []
        cells.append(cell)
    line = [cell.payoffs[0] for cell in cells]
    return line if line and are_probabilities(line, min(cell.unit for cell in cells)) else []


@lru_cache(maxsize=2**12)
def _last_number(text: str) -> _SheetCell:
    found = re.findall(r"-?\d*[.,/]?\d+ ?%?", numbers.plain(text))
    return _cell(found[-1] if found else "", Answers())
