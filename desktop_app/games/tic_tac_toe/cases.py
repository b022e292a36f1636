"""The test cases for tic-tac-toe."""

from collections.abc import Iterator, Sequence
from itertools import product

from desktop_app.core.student_code import Signature
from desktop_app.core.translation import later, tr
from desktop_app.games.tic_tac_toe.rules import (
    EMPTY,
    GAME,
    MARKS,
    Board,
    open_squares,
    place,
    to_move,
)
from desktop_app.lessons.challenges.cases import Case, TestCases
from desktop_app.sandbox.cases import Conversation, Function
from desktop_app.solve.minimax import Minimax
from desktop_app.student_lib.eight_rules import finishing_squares, fork_squares, other, rule

_SQUARES = tuple(range(9))
_NOT_A_CORNER = "Not a corner"
_NO_FORK = -1
_MINIMAX = Minimax(GAME, pruning=False)


def _opposite_corner(square: int) -> Case:
    verdict = str(8 - square) if square in (0, 2, 6, 8) else _NOT_A_CORNER
    return Case((str(square),), (verdict,), str(square))


def _one_line(*line: str) -> Case:
    verdict = {"-XX": "Win", "-OO": "Block"}.get("".join(sorted(line)), "Neither")
    return Case(line, (verdict,), ", ".join(line))


def _positions() -> Iterator[Board]:
    """Every board on which a game can go on, emptiest first."""
    boards, seen = [EMPTY], {EMPTY}
    for board in boards:
        if open_squares(board):
            yield board
        for square in open_squares(board):
            if (after := place(board, square, MARKS[to_move(board)])) not in seen:
                seen.add(after)
                boards.append(after)


def _on_board(board: Board, parameter: str, mark: str, right: tuple[object, ...]) -> Case:
    dotted, beside = board.replace(" ", "."), f"{parameter} = {mark!r}"
    given = f"{dotted[:3]}/{dotted[3:6]}/{dotted[6:]}, {beside}"
    return Case((list(board), mark), right, given, board, beside)


def _find_the_forks(board: Board, mark: str) -> Case:
    return _on_board(board, "mark", mark, (fork_squares(list(board), mark),))


def _safe_squares(board: Board) -> tuple[int, ...]:
    return tuple(square for square, value in _MINIMAX.values(board).items() if value >= 0)


def _stop_the_fork(board: Board) -> Case:
    me = MARKS[to_move(board)]
    threatened = fork_squares(list(board), other(me))
    return _on_board(board, "me", me, _safe_squares(board) if threatened else (_NO_FORK,))


def _suits_rule_four(board: Board) -> bool:
    """Whether no earlier rule fits, and rule 4 is right if a fork threatens."""
    marks, me = list(board), MARKS[to_move(board)]
    if any(finishing_squares(marks, mark) for mark in MARKS) or fork_squares(marks, me):
        return False
    if not fork_squares(marks, other(me)):
        return True
    offered = set(rule(4, marks, me))
    return bool(offered) and offered <= set(_safe_squares(board))


def _not_squares(answer: object, arguments: Sequence[object]) -> str:
    message = tr("fork_squares returned {answer!r}. It must return a list of squares, 0 to 8.")
    return message.format(answer=answer)


_FORK_SQUARES = Signature(
    ("board", "mark"), later("a list of squares, such as [2, 6]"), "fork_squares", _not_squares
)
_STOP_A_FORK = Signature(("board", "me"), later("a square from 0 to 8, or -1"), "stop_a_fork")

CASES = {
    "opposite-corner": TestCases(
        Conversation(),
        _opposite_corner,
        visible=((0,), (6,), (4,), (1,)),
        hidden=lambda: product(_SQUARES),
        verdicts=(*map(str, _SQUARES), _NOT_A_CORNER),
    ),
    "find-the-forks": TestCases(
        Function(_FORK_SQUARES, _SQUARES, many=True),
        _find_the_forks,
        visible=(("X   O   X", "X"), ("X   O   X", "O"), ("XO  X   O", "X"), (" X OXX O ", "O")),
        hidden=lambda: ((board, mark) for board in _positions() for mark in MARKS),
    ),
    "stop-the-fork": TestCases(
        Function(_STOP_A_FORK, (_NO_FORK, *_SQUARES)),
        _stop_the_fork,
        visible=(("X   O   X",), (" X XO    ",), ("O   X   X",), ("X   O    ",)),
        hidden=lambda: ((board,) for board in _positions() if _suits_rule_four(board)),
    ),
    "one-line": TestCases(
        Conversation(),
        _one_line,
        visible=(("X", "X", "-"), ("O", "-", "O"), ("X", "O", "-"), ("X", "O", "X")),
        hidden=lambda: product("XO-", repeat=3),
        verdicts=("Win", "Block", "Neither"),
    ),
}
