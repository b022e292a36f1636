"""The test cases for Nil."""

from collections.abc import Iterator
from itertools import product
from math import comb

from desktop_app.core.student_code import Signature
from desktop_app.core.translation import later
from desktop_app.games.nil.rules import GAME, MOVES
from desktop_app.lessons.challenges.cases import Case, TestCases, gives_number
from desktop_app.sandbox.cases import Function


def by_luck(wins: int, games: int) -> float:
    return sum(comb(games, each) for each in range(wins, games + 1)) / (1 << games)


def _best_square(seat: int, tops: int, bottoms: int) -> Case:
    def score(mine: str, theirs: str) -> float:
        return GAME.scores((theirs, mine) if seat else (mine, theirs))[seat]

    gains = {move: tops * score(move, "top") + bottoms * score(move, "bottom") for move in MOVES}
    best = tuple(move for move in MOVES if gains[move] == max(gains.values()))
    return Case((seat, tops, bottoms), best, f"{seat}, {tops}, {bottoms}")


def _records() -> Iterator[tuple[int, int]]:
    yield from ((wins, games) for games in range(1, 15) for wins in range(games + 1))


CASES = {
    "top-or-bottom": TestCases(
        Function(
            Signature(("seat", "tops", "bottoms"), later("'top' or 'bottom'"), "best_square"), MOVES
        ),
        _best_square,
        visible=((1, 7, 3), (0, 7, 3), (0, 1, 4), (1, 5, 5)),
        hidden=lambda: product((0, 1), range(9), range(9)),
    ),
    "just-luck": TestCases(
        gives_number("by_luck", "wins", "games"),
        lambda *given: Case(given, (by_luck(*given),), "{}, {}".format(*given)),
        visible=((1, 1), (3, 3), (2, 3), (7, 10)),
        hidden=_records,
    ),
}
