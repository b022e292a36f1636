"""The ways to split a player's moves into rows, and what those rows are called."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from desktop_app.core.game import Seat
from desktop_app.core.repeated import Move, Repeated
from desktop_app.core.translation import later, tr
from desktop_app.players.habit_table import Row, RowRule, last_move, last_outcome, last_two, outcome

Namer = Callable[[Move], str]

OUTCOMES = {"+": later("and a win"), "=": later("and a draw"), "-": later("and a loss")}


@dataclass(frozen=True)
class MatrixBlock:
    """A small table, with a row for each line of its plan."""

    title: str
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class MatrixLayout:
    """What a matrix holds: blocks side by side, which share their lines and their columns."""

    columns: tuple[tuple[Move, str], ...]
    lines: tuple[str, ...]
    blocks: tuple[MatrixBlock, ...]


def _after(name: str) -> str:
    return tr("After {move}").format(move=name)


def _columns(moves: Sequence[Move], name: Namer) -> tuple[tuple[Move, str], ...]:
    return tuple((move, name(move)) for move in moves)


def _by_move(game: Repeated, seat: Seat, moves: Sequence[Move], name: Namer) -> MatrixLayout:
    lines = (*(_after(name(move)) for move in moves), tr("In all"))
    return MatrixLayout(_columns(moves, name), lines, (MatrixBlock("", (*moves, None)),))


def _by_pair(game: Repeated, seat: Seat, moves: Sequence[Move], name: Namer) -> MatrixLayout:
    lines = tuple(tr("then {move}").format(move=name(move)) for move in moves)
    blocks = tuple(
        MatrixBlock(_after(name(first)), tuple((first, second) for second in moves))
        for first in moves
    )
    return MatrixLayout(_columns(moves, name), lines, blocks)


def _by_outcome(game: Repeated, seat: Seat, moves: Sequence[Move], name: Namer) -> MatrixLayout:
    possible = {outcome(game, cell, seat) for cell in game.payoffs}
    signs = [sign for sign in OUTCOMES if sign in possible]
    blocks = tuple(
        MatrixBlock(_after(name(move)), tuple(move + sign for sign in signs)) for move in moves
    )
    return MatrixLayout(_columns(moves, name), tuple(tr(OUTCOMES[sign]) for sign in signs), blocks)


@dataclass(frozen=True)
class HabitRows:
    title: str
    hint: str
    rule: RowRule
    plan: Callable[[Repeated, Seat, Sequence[Move], Namer], MatrixLayout]
    room: int  # How many different moves stay readable.


ROWS = {
    "move": HabitRows(
        later("Last move"), later("What came after each move"), last_move, _by_move, 4
    ),
    "pair": HabitRows(
        later("Last two"), later("What came after each two moves in a row"), last_two, _by_pair, 3
    ),
    "outcome": HabitRows(
        later("Last outcome"),
        later("What came after a move won, drew or lost"),
        last_outcome,
        _by_outcome,
        3,
    ),
}


def most_used(
    moves: Sequence[Move], totals: Counter[Move], room: int, needed: Iterable[Move | None] = ()
) -> list[Move]:
    """As many of `moves` as there is room for, in their own order: `needed`, then the commonest."""
    first = set(needed)
    kept = sorted(moves, key=lambda move: (move not in first, -totals[move]))[:room]
    return [move for move in moves if move in kept]
