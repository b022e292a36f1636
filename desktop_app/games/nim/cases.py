"""The test cases for Nim."""

from collections.abc import Iterator, Sequence
from itertools import cycle, permutations, product
from random import Random

from desktop_app.core.student_code import Signature
from desktop_app.core.translation import later
from desktop_app.games.nim import rules
from desktop_app.games.nim.entry import ENTRY as NIM
from desktop_app.lessons.challenges.cases import Case, Match, TestCases
from desktop_app.sandbox.cases import Function

_TAKES = tuple(rules.takes([rules.MOST_STICKS] * rules.MOST_HEAPS))
_FEW = 6  # Sticks. A lost position lists every move as right, so only small ones are set.


def _tables() -> Iterator[rules.Heaps]:
    yield from (position.heaps for position in rules.Nim((5, 5, 5)).positions())
    rng = Random(0)
    for heaps, _ in product(range(1, rules.MOST_HEAPS + 1), range(30)):
        yield tuple(rng.randint(1, rules.MOST_STICKS) for _ in range(heaps))
    yield from ((1, 3, 5, 7), (9, 4))


def _case(heaps: rules.Heaps, right: Sequence[object]) -> Case:
    return Case((list(heaps),), tuple(right), str(list(heaps)))


def _nim_move(*heaps: int) -> Case:
    return _case(heaps, rules.winning_takes(heaps) or rules.takes(heaps))


def _against_anyone(rng: Random) -> Match:
    heaps = [rng.randint(1, 7) for _ in range(3)]
    for mine in cycle(rng.sample((True, False), 2)):
        if not any(heaps):
            return
        heap, sticks = (yield _nim_move(*heaps)) if mine else rng.choice(rules.takes(heaps))
        heaps[heap] -= sticks


_EVEN_UP = Signature(
    ("first", "second"),
    NIM.signature.returns,
    "even_up",
    lambda answer, heaps: rules.objection(answer, [heaps]),
)
_ODD_COLUMNS = Signature(
    ("heaps",), later("a list with some of 8, 4, 2 and 1, such as [4, 1]"), "odd_columns"
)

CASES = {
    "two-heaps": TestCases(
        Function(_EVEN_UP, _TAKES),
        lambda *heaps: Case(heaps, tuple(rules.winning_takes(heaps)), rules.written(heaps)),
        visible=((2, 5), (4, 3), (9, 1)),
        hidden=lambda: permutations(range(1, rules.MOST_STICKS + 1), 2),
    ),
    "odd-columns": TestCases(
        Function(_ODD_COLUMNS, rules.BUNDLES, many=True),
        lambda *heaps: _case(heaps, [rules.bundles(rules.nim_sum(heaps))]),
        visible=((3, 4, 5), (1, 2, 3), (5, 0, 2), (9, 4)),
        hidden=_tables,
    ),
    "the-nim-move": TestCases(
        Function(NIM.signature, _TAKES),
        _nim_move,
        visible=((0, 4, 0), (5, 0, 2), (3, 4, 5), (1, 1, 0)),
        hidden=lambda: (each for each in _tables() if rules.nim_sum(each) or sum(each) <= _FEW),
        match=_against_anyone,
    ),
}
