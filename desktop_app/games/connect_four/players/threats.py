"""What `Strongest` knows of threats and lines, remembered because the same ones keep coming up.

The words are those of `evaluation`. The rules of who wins when the board fills up follow
Victor Allis's thesis: X needs threats in odd rows, and O wins with an even one if X has none.
"""

from functools import cache
from typing import NamedTuple

from desktop_app.games.connect_four.players.evaluation import OWN_ROWS, completing
from desktop_app.games.connect_four.rules import CELLS, COLUMNS, IN_COLUMN, ROWS, cell

ODD, EVEN = OWN_ROWS
# Each line of four, as its cells' columns and heights.
LINES = [
    [(column + right * step, height + up * step) for step in range(4)]
    for right, up in ((1, 0), (0, 1), (1, 1), (1, -1))
    for column in range(COLUMNS - 3 * right)
    for height in range(ROWS)
    if 0 <= height + 3 * up < ROWS
]


COLUMN, DIAGONAL, OWN_ROW, OTHER_ROW = LINE_KINDS = range(4)
MOST_A_LINE = 4  # A set of lines has this many bits a line.
SECOND_DISC = 3  # What each point for a second disc is multiplied by.


class EvaluationWeights(NamedTuple):
    """The points that a board is judged by."""

    first_disc: tuple[int, ...]  # For a disc in a line that is still open, by the kind of line.
    second_disc: tuple[int, ...]
    threats: tuple[int, ...]  # For each of `threat_features`.
    tempo: int  # For being the one to move, so that odd and even depths compare.


# Printed by `python -m desktop_app.games.connect_four.players.fit_weights`.
WEIGHTS = EvaluationWeights(
    first_disc=(0, 4, 3, 3), second_disc=(0, 1, 3, 1), threats=(-3, 41, 57, -77, -51, 11), tempo=10
)


def _kind(line: list[tuple[int, int]], seat: int) -> int:
    (column, height), (last_column, last_height) = line[0], line[-1]
    if column == last_column:
        return COLUMN
    if height != last_height:
        return DIAGONAL
    return OWN_ROW if height and height % 2 == seat else OTHER_ROW


@cache
def line_masks(points: tuple[int, ...]) -> tuple[int, ...]:
    """For X and for O: counting a set of lines' bits under the mask adds up their points."""
    return tuple(
        sum(2 ** points[_kind(line, seat)] - 1 << 4 * n for n, line in enumerate(LINES))
        for seat in (0, 1)
    )


THROUGH = {
    cell(column, height): sum(
        15 << 4 * n for n, line in enumerate(LINES) if (column, height) in line
    )
    for column in range(COLUMNS)
    for height in range(ROWS)
}

# Of one seat's discs: the cells that would make four, the lines with a disc, and those with two.
Reach = tuple[int, int, int]


def extended(reach: Reach, discs: int, newest: int) -> Reach:
    """The reach of `discs`, from what it was before the newest."""
    lines = THROUGH[newest]
    return completing(discs) & CELLS, reach[1] | lines, reach[2] | reach[1] & lines


def reach_of(discs: int) -> Reach:
    ones = twos = 0
    for disc, lines in THROUGH.items():
        if disc & discs:
            ones, twos = ones | lines, twos | ones & lines
    return completing(discs) & CELLS, ones, twos


def threat_features(x: int, o: int) -> tuple[int, ...]:
    """What counts about X's threats and O's. Each count is X's less O's.

    They are: threats; columns with one threat right above another; whether X wins when the board
    fills up; whether O does, by odd threats; whether O does, by an even one; and odd threats.
    """
    x, o = x & ~(o << 1), o & ~(x << 1)  # The game ends before a cell just above theirs is reached.
    stacked = x_odd = o_odd = shared = o_even = 0
    for column in IN_COLUMN:
        xs, os = x & column, o & column
        if not xs | os:
            continue
        stacked += _below(xs & xs >> 1, os) - _below(os & os >> 1, xs)
        if _below(xs & os & ODD, (xs ^ os) & ODD | os & EVEN):
            shared += 1
        elif _below(xs & ODD, os & EVEN):
            x_odd += 1
        elif _below(os & ODD, xs & EVEN):
            o_odd += 1
        o_even += _below(os & EVEN, xs & ODD)
    lead = x_odd - o_odd
    x_wins = lead > 0 or (lead == 0 and shared % 2 == 1)
    o_wins_odd = not x_wins and (lead < -1 or shared > 0)
    o_wins_even = not x_wins and not o_wins_odd and o_even > 0
    return x.bit_count() - o.bit_count(), stacked, x_wins, o_wins_odd, o_wins_even, lead


def _below(ours: int, theirs: int) -> bool:
    """Whether, in one column, one of our cells comes before all of theirs."""
    return bool(ours) and (not theirs or ours & -ours < theirs & -theirs)
