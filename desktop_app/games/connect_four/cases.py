"""The test cases for Connect Four."""

from collections.abc import Iterator
from itertools import product
from math import inf, log, sqrt
from random import Random
from typing import TypeAlias

from desktop_app.core.student_code import Signature
from desktop_app.core.translation import later, tr
from desktop_app.games.connect_four.entry import ENTRY as CONNECT_FOUR
from desktop_app.games.connect_four.rules import (
    COLUMNS,
    EMPTY,
    GAME,
    MARKS,
    Board,
    Column,
    fours,
    open_columns,
    rows_of,
    to_move,
)
from desktop_app.lessons.challenges.cases import Case, Match, TestCases
from desktop_app.sandbox.cases import Function

Tree: TypeAlias = "int | tuple[Tree, ...]"

_TREES = (
    (((4, 7), (9, 2)), True),
    (((4, 7), (9, 2)), False),
    ((3, (8, (1, 6))), True),
    (-5, True),
)
# The columns played so far: a win, a block, a win before a block, and a step not to give them.
_OPENINGS = ("001122", "00112", "060616", "01206162")


def _ucb(wins: int, visits: int, parent: int) -> Case:
    score = wins / visits + sqrt(2 * log(parent) / visits) if visits else inf
    return Case((wins, visits, parent), (score,), f"wins {wins}, visits {visits}, parent {parent}")


def _counts() -> Iterator[tuple[int, int, int]]:
    for parent in range(7):
        for visits in range(parent + 1):
            yield from ((wins, visits, parent) for wins in range(visits + 1))
    rng = Random(0)
    for parent in (10, 100, 1000, 100_000) * 15:
        visits = rng.randint(1, rng.choice((10, parent)))
        yield rng.randint(0, visits), visits, parent


def _value(tree: Tree, my_turn: bool) -> int:
    if isinstance(tree, int):
        return tree
    return (max if my_turn else min)(_value(branch, not my_turn) for branch in tree)


def _as_lists(tree: Tree) -> object:
    return tree if isinstance(tree, int) else [_as_lists(branch) for branch in tree]


def _minimax(tree: Tree, my_turn: bool) -> Case:
    lists = _as_lists(tree)
    return Case((lists, my_turn), (_value(tree, my_turn),), f"{lists}, {my_turn}")


def _grown(rng: Random, depth: int) -> Tree:
    """Some branches end early, as games do."""
    if depth == 0:
        return rng.randint(-9, 9)
    depths = rng.choices((depth - 1, 0), (4, 1), k=rng.choice((1, 2, 2, 3)))
    return tuple(_grown(rng, each) for each in depths)


def _trees() -> Iterator[tuple[Tree, bool]]:
    yield from _TREES
    rng = Random(0)
    for depth, _, my_turn in product(range(1, 7), range(15), (True, False)):
        yield _grown(rng, depth), my_turn


def _after(board: Board, column: Column) -> Board:
    return GAME.play(board, to_move(board), column)


def _wins(board: Board) -> tuple[Column, ...]:
    return tuple(each for each in open_columns(board) if fours(_after(board, each)[to_move(board)]))


def _good_columns(board: Board) -> tuple[Column, ...]:
    safe = (each for each in open_columns(board) if not _wins(_after(board, each)))
    return _wins(board) or tuple(safe)


def _two_moves_ahead(played: str) -> Case:
    board = EMPTY
    for column in played:
        board = _after(board, int(column))
    rows = rows_of(board)
    beside = tr("{mark} to move").format(mark=MARKS[to_move(board)])
    dotted = "/".join("".join(row).replace(" ", ".") for row in rows)
    marks = "".join(mark for row in rows for mark in row)
    right = _good_columns(board) or tuple(open_columns(board))
    return Case((rows,), right, f"{dotted}, {beside}", marks, beside)


def _games() -> list[tuple[str]]:
    """Moments at which the choice matters, from games in which nobody takes a win."""
    rng, found = Random(0), list(_OPENINGS)
    for _ in range(24):
        board, played = EMPTY, ""
        while quiet := [each for each in open_columns(board) if each not in _wins(board)]:
            good = _good_columns(board)
            if 0 < len(good) < len(open_columns(board)):
                found.append(played)
            column = rng.choice([each for each in good if each in quiet] or quiet)
            board, played = _after(board, column), f"{played}{column}"
    return [(played,) for played in sorted(found, key=len)]


def _against_anyone(rng: Random) -> Match:
    board, played, seat = EMPTY, "", rng.randrange(2)
    while GAME.waiting(board):
        if to_move(board) == seat:
            column = yield _two_moves_ahead(played)
        else:
            column = rng.choice(_good_columns(board) or open_columns(board))
        board, played = _after(board, column), f"{played}{column}"


CASES = {
    "ucb": TestCases(
        Function(
            Signature(("wins", "visits", "parent"), later("a number, such as 2.18"), "ucb"), None
        ),
        _ucb,
        visible=((1, 1, 2), (0, 1, 2), (2, 2, 4), (0, 0, 2)),
        hidden=_counts,
    ),
    "minimax": TestCases(
        Function(Signature(("tree", "my_turn"), later("a score, such as 4"), "minimax"), None),
        _minimax,
        visible=_TREES,
        hidden=_trees,
    ),
    "two-moves-ahead": TestCases(
        Function(CONNECT_FOUR.signature, tuple(range(COLUMNS))),
        _two_moves_ahead,
        visible=tuple((played,) for played in _OPENINGS),
        hidden=_games,
        match=_against_anyone,
    ),
}
