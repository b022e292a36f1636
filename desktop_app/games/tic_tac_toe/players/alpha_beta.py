"""Alpha-beta for tic-tac-toe."""

from typing import Any

from desktop_app.games.tic_tac_toe.rules import GAME, Board
from desktop_app.players.alpha_beta import AlphaBetaPlayer
from desktop_app.student_lib.eight_rules import LINES


def open_lines(board: Board) -> float:
    """X's lines that O has not blocked, less O's. Two marks in a line count three times one."""
    total = 0
    for line in LINES:
        marks = [board[square] for square in line]
        x, o = marks.count("X"), marks.count("O")
        if not (x and o):
            total += 3**x // 3 - 3**o // 3
    return total


class TicTacToeAlphaBeta(AlphaBetaPlayer):
    usual_depth = 9

    def __init__(self, **settings: Any) -> None:
        super().__init__(GAME, open_lines, **settings)
