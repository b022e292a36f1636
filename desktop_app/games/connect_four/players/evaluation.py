"""Judging a Connect Four board without looking ahead.

threat  an empty cell that would make four
own row rows 1, 3 and 5 from the bottom are X's, and 2, 4 and 6 are O's: when the board fills up,
        those are the cells that each tends to get. The idea is in Victor Allis's 1988 thesis.
"""

from desktop_app.games.connect_four.rules import BOTTOM, CELLS, IN_COLUMN, Board

OWN_ROWS = (BOTTOM * 0b010101, BOTTOM * 0b101010)
MIDDLE = IN_COLUMN[3]
INNER = IN_COLUMN[2] | MIDDLE | IN_COLUMN[4]
ABOUT_TO_WIN = 100


def completing(discs: int) -> int:
    """The cells that would make four with these discs, whether empty or not."""
    found = discs << 1 & discs << 2 & discs << 3
    for step in (6, 7, 8):
        before, after = discs << step, discs >> step
        found |= before & discs << 2 * step & (after | discs << 3 * step)
        found |= after & discs >> 2 * step & (before | discs >> 3 * step)
    return found


def evaluate(board: Board) -> float:
    """Higher when X is better off: for threats, most of all in own rows, and for central discs."""
    taken = board[0] | board[1]
    empty, playable = CELLS ^ taken, taken + BOTTOM
    totals: list[int] = []
    for seat, discs in enumerate(board):
        threats = completing(discs) & empty
        total = (discs & MIDDLE).bit_count() * 2 + (discs & INNER).bit_count()
        total += threats.bit_count() * 3 + (threats & OWN_ROWS[seat]).bit_count() * 5
        if threats & playable and seat == taken.bit_count() & 1:
            total += ABOUT_TO_WIN
        totals.append(total)
    return totals[0] - totals[1]
