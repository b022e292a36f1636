"""How a position is shown to a network."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from desktop_app.games.connect_four import rules
from desktop_app.games.connect_four.rules import BOTTOM, CELLS, COLUMNS, DIRECTIONS, ROWS, STRIDE
from desktop_app.solve.guided import Encoding
from desktop_app.solve.network import Numbers

# One board's discs as a whole number, or many boards' as an array of uint64.
Discs = Any

SPARE = BOTTOM << ROWS  # The bits above the columns, which carry facts about the whole board.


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


def planes_of(mine: Discs, theirs: Discs, seat: Discs) -> list[Discs]:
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


def inputs(board: rules.Board) -> Numbers:
    seat = rules.to_move(board)
    return unpacked(np.array(planes_of(board[seat], board[1 - seat], seat), np.uint64))


ENCODING = Encoding(rules.GAME, range(COLUMNS), inputs)
