"""How each game's positions are shown to a network."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from desktop_app.games import connect_four, tic_tac_toe
from desktop_app.games.connect_four import BOTTOM, CELLS, COLUMNS, DIRECTIONS, ROWS, STRIDE
from desktop_app.solve.guided import Encoding
from desktop_app.solve.network import Numbers

# One board's discs as a whole number, or many boards' as an array of uint64.
Discs = Any

SPARE = BOTTOM << ROWS  # The bits above the columns, which carry facts about the whole board.


def tic_tac_toe_inputs(board: tic_tac_toe.Board) -> Numbers:
    """The mover's squares, the opponent's, and the empty ones. It is told nothing of lines."""
    marks = "OX " if tic_tac_toe.to_move(board) else "XO "
    return np.array([square == mark for mark in marks for square in board], np.float32)


def tic_tac_toe_symmetries() -> list[tuple[list[int], list[int]]]:
    grid = np.arange(9).reshape(3, 3)
    orders = [np.rot90(side, turn).ravel().tolist() for side in (grid, grid.T) for turn in range(4)]
    return [([9 * plane + at for plane in range(3) for at in order], order) for order in orders]


def chances(discs: Discs, empty: Discs) -> tuple[Discs, Discs]:
    """The empty cells that would make four, and those that would make three of an open four."""
    fours = threes = empty & 0
    room = discs | empty
    for step in DIRECTIONS:
        a, b, c, d = discs, discs >> step, discs >> 2 * step, discs >> 3 * step
        open_lines = room & room >> step
        open_lines = open_lines & open_lines >> 2 * step
        three = open_lines & (a & b & (c | d) | c & d & (a | b))
        two = open_lines & (a & b | c & d | (a | b) & (c | d))
        three, two = three | three << step, two | two << step
        fours, threes = fours | three | three << 2 * step, threes | two | two << 2 * step
    return fours & empty, threes & empty


def connect_four_planes(mine: Discs, theirs: Discs, seat: Discs) -> list[Discs]:
    """Eight pictures of the board, as the player to move sees it."""
    empty = (mine | theirs) ^ CELLS
    playable = ((mine | theirs) + BOTTOM) & CELLS
    my_fours, my_threes = chances(mine, empty)
    their_fours, their_threes = chances(theirs, empty)
    return [
        mine | seat * SPARE,
        theirs,
        my_fours | _columns(my_fours & playable),
        their_fours | _columns(their_fours & playable),
        my_threes | _columns(my_threes & playable),
        their_threes | _columns(their_threes & playable),
        playable | _columns(playable & their_fours >> 1),
        # Moves that set up a four just above, and columns with one four on top of another.
        playable & my_fours >> 1 | _columns(my_fours & my_fours >> 1),
    ]


def _columns(cells: Discs) -> Discs:
    """The spare bit of each column that holds any of these cells."""
    return (cells + CELLS) & SPARE


def unpacked(planes: NDArray[np.uint64]) -> Numbers:
    """One position's planes, or a row of them for each position, as a number a bit."""
    octets = planes.astype("<u8")[..., None].view(np.uint8)
    bits = np.unpackbits(octets, axis=-1, count=COLUMNS * STRIDE, bitorder="little")
    return bits.reshape(*planes.shape[:-1], -1).astype(np.float32)


def connect_four_inputs(board: connect_four.Board) -> Numbers:
    seat = connect_four.to_move(board)
    return unpacked(np.array(connect_four_planes(board[seat], board[1 - seat], seat), np.uint64))


ENCODINGS = {
    "tic-tac-toe": Encoding(
        tic_tac_toe.GAME, range(9), tic_tac_toe_inputs, tic_tac_toe_symmetries()
    ),
    "connect-four": Encoding(connect_four.GAME, range(COLUMNS), connect_four_inputs),
}
