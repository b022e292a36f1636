"""The test cases for payoff tables."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, product
from random import Random

from desktop_app.core.student_code import Signature
from desktop_app.core.translation import later
from desktop_app.lessons.challenges.cases import Case, TestCases, gives_number
from desktop_app.sandbox.cases import Function

Payoffs = tuple[tuple[int, ...], ...]

_MOST = 5  # Rows, or columns.
_NO_ROW = -1
_SIZES = sorted(product(range(2, _MOST + 1), repeat=2), key=sum)
_DOMINANT_ROW = Signature(("mine",), later("a row's number, or -1"), "dominant_row")
_PURE_EQUILIBRIA = Signature(
    ("mine", "theirs"), later("a list of (row, column) pairs"), "pure_equilibria"
)


def _lists(payoffs: Payoffs) -> list[list[int]]:
    return [list(row) for row in payoffs]


def _drawn(rng: Random, rows: int, columns: int, most: int) -> Payoffs:
    """A small `most` makes many ties."""
    return tuple(tuple(rng.randint(-most, most) for _ in range(columns)) for _ in range(rows))


def _dominant_row(mine: Payoffs) -> Case:
    columns = list(zip(*mine, strict=True))
    best = {row for column in columns for row, paid in enumerate(column) if paid == max(column)}
    return Case((_lists(mine),), (best.pop() if len(best) == 1 else _NO_ROW,), str(_lists(mine)))


def _close_calls() -> Iterator[tuple[Payoffs]]:
    """One row is mostly the best in each column, but may tie or fall short."""
    for a, b, c, d in product(range(3), repeat=4):
        yield (((a, b), (c, d)),)
    rng = Random(0)
    for (rows, columns), _ in product(_SIZES, range(12)):
        others = list(_drawn(rng, rows - 1, columns, 9))
        leads = rng.choices((-1, 0, 1, 3), (1, 1, 5, 5), k=columns)
        strong = tuple(lead + max(row[at] for row in others) for at, lead in enumerate(leads))
        others.insert(rng.randrange(rows), strong)
        yield (tuple(others),)


def _pure_equilibria(mine: Payoffs, theirs: Payoffs) -> Case:
    cells = [
        [row, column]
        for row, column in product(range(len(mine)), range(len(mine[0])))
        if mine[row][column] == max(each[column] for each in mine)
        and theirs[row][column] == max(theirs[row])
    ]
    given = _lists(mine), _lists(theirs)
    return Case(given, (cells,), "mine {}, theirs {}".format(*given))


def _tables() -> Iterator[tuple[Payoffs, Payoffs]]:
    rng = Random(0)
    for (rows, columns), most, _ in product(_SIZES, (1, 3, 9), range(5)):
        yield _drawn(rng, rows, columns, most), _drawn(rng, rows, columns, most)


def _safest_mix(mine: Payoffs) -> Case:
    lines = [(top - bottom, bottom) for top, bottom in zip(*mine, strict=True)]
    crossings = {Fraction(d - b, a - c) for (a, b), (c, d) in combinations(lines, 2) if a != c}
    chances = [0, 1, *(p for p in crossings if 0 < p < 1)]
    value = max(min(slope * p + start for slope, start in lines) for p in chances)
    return Case((_lists(mine),), (float(value),), str(_lists(mine)))


def _two_rows() -> Iterator[tuple[Payoffs]]:
    rng = Random(0)
    for columns, most, _ in product(range(2, _MOST + 1), (3, 9), range(20)):
        yield (_drawn(rng, 2, columns, most),)


_PRISONER, _TEACHER, _ODD = ((-8, 0), (-10, -1)), ((5, -2), (1, 0)), ((-1, 1), (1, -1))
_ROWS = tuple(zip((_PRISONER, _TEACHER, ((1, 2), (4, 3), (0, 1)), ((3, 1), (2, 1)))))
_TABLES = (
    (_PRISONER, ((-8, -10), (0, -1))),
    (_TEACHER, ((5, 2), (-5, 0))),
    (_ODD, ((1, -1), (-1, 1))),
)
_MIXES = tuple(zip((_ODD, ((2, -3), (-3, 4)), _PRISONER, ((4, 0, 1), (0, 4, 2)))))

CASES = {
    "dominant-row": TestCases(
        Function(_DOMINANT_ROW, (_NO_ROW, *range(_MOST))),
        _dominant_row,
        visible=_ROWS,
        hidden=lambda: (*_ROWS, *_close_calls()),
    ),
    "pure-equilibria": TestCases(
        Function(_PURE_EQUILIBRIA, tuple(product(range(_MOST), repeat=2)), many=True),
        _pure_equilibria,
        visible=_TABLES,
        hidden=lambda: (*_TABLES, *_tables()),
    ),
    "safest-mix": TestCases(
        gives_number("maximin", "mine"),
        _safest_mix,
        visible=_MIXES,
        hidden=lambda: (*_MIXES, *_two_rows()),
    ),
}
