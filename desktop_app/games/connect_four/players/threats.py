"""What `Strongest` knows of threats and lines, remembered because the same ones keep coming up.

The words are those of `evaluation`. The rules of who wins when the board fills up follow
Victor Allis's thesis: X needs threats in odd rows, and O wins with an even one if X has none.
"""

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


def _worth(line: list[tuple[int, int]], seat: int) -> tuple[int, int]:
    """For a first disc, and for a second. A line along an own row is the hardest to block."""
    (column, height), (last_column, last_height) = line[0], line[-1]
    if column == last_column:
        return 1, 1
    if height != last_height:
        return 3, 1
    return (4, 4) if height and height % 2 == seat else (2, 1)


def _masks(seat: int) -> list[int]:
    """A set of lines has four bits a line. Counting those under a mask adds up their worth."""
    worths = [_worth(line, seat) for line in LINES]
    return [sum(2 ** each[nth] - 1 << 4 * n for n, each in enumerate(worths)) for nth in (0, 1)]


(X_ONES, X_TWOS), (O_ONES, O_TWOS) = _masks(0), _masks(1)
THROUGH = {
    cell(column, height): sum(
        15 << 4 * n for n, line in enumerate(LINES) if (column, height) in line
    )
    for column in range(COLUMNS)
    for height in range(ROWS)
}

# Of one seat's discs: the cells that would make four, the lines with a disc, and those with two.
Reach = tuple[int, int, int]
NO_REACH: Reach = (0, 0, 0)


def extended(reach: Reach, discs: int, newest: int) -> Reach:
    """The reach of `discs`, from what it was before the newest."""
    lines = THROUGH[newest]
    return completing(discs) & CELLS, reach[1] | lines, reach[2] | reach[1] & lines


def reach_of(discs: int) -> Reach:
    reach = NO_REACH
    for disc in THROUGH:
        if disc & discs:
            reach = extended(reach, discs, disc)
    return reach


def balance(x: int, o: int) -> int:
    """What X's threats are worth, less O's."""
    x, o = x & ~(o << 1), o & ~(x << 1)  # The game ends before a cell just above theirs is reached.
    total = 2 * (x.bit_count() - o.bit_count())
    x_odd = o_odd = shared = o_even = 0
    for column in IN_COLUMN:
        xs, os = x & column, o & column
        if not xs | os:
            continue
        total += 30 * (_below(xs & xs >> 1, os) - _below(os & os >> 1, xs))
        if _below(xs & os & ODD, (xs ^ os) & ODD | os & EVEN):
            shared += 1
        elif _below(xs & ODD, os & EVEN):
            x_odd += 1
        elif _below(os & ODD, xs & EVEN):
            o_odd += 1
        o_even += _below(os & EVEN, xs & ODD)
    lead = x_odd - o_odd
    if lead > 0 or (lead == 0 and shared % 2):
        total += 65
    elif lead < -1 or shared:
        total -= 45
    elif o_even:
        total -= 40
    return total + 4 * lead


def _below(ours: int, theirs: int) -> bool:
    """Whether, in one column, one of our cells comes before all of theirs."""
    return bool(ours) and (not theirs or ours & -ours < theirs & -theirs)
