"""How a position is shown to a network."""

import numpy as np

from desktop_app.games.tic_tac_toe import rules
from desktop_app.solve.guided import Encoding
from desktop_app.solve.network import Numbers


def inputs(board: rules.Board) -> Numbers:
    """The mover's squares, the opponent's, and the empty ones. It is told nothing of lines."""
    marks = "OX " if rules.to_move(board) else "XO "
    return np.array([square == mark for mark in marks for square in board], np.float32)


def symmetries() -> list[tuple[list[int], list[int]]]:
    grid = np.arange(9).reshape(3, 3)
    orders = [np.rot90(side, turn).ravel().tolist() for side in (grid, grid.T) for turn in range(4)]
    return [([9 * plane + at for plane in range(3) for at in order], order) for order in orders]


ENCODING = Encoding(rules.GAME, range(9), inputs, symmetries())
