"""Which lists of the eight rules never lose at tic-tac-toe.

Trying 109,601 lists one at a time would repeat nearly all the work. Here a *set* of lists is one
long integer with a bit for each, so a single walk through the positions tries them all together.
"""

from collections.abc import Generator, Iterator, Sequence
from functools import cache
from itertools import islice, permutations
from math import perm

from desktop_app.analysis.proof import Tally, against_everyone
from desktop_app.core.game import Seat
from desktop_app.games.tic_tac_toe.players.rules import ALL, choice, first_square
from desktop_app.games.tic_tac_toe.rules import EMPTY, GAME, Board, Square, open_squares, to_move
from desktop_app.players.rule_order import Order

LISTS = sum(perm(len(ALL), length) for length in range(len(ALL) + 1))
BATCH = 16_000  # Lists tried in one walk. It bounds the memory that their sets take.

ListSet = int


def tallies(order: Order) -> list[Tally]:
    """How one list does against every opponent, as X and as O."""
    return [against_everyone(GAME, seat, lambda b: (choice(order, b)[1],)) for seat in (0, 1)]


def unbeaten_lists() -> Generator[float, None, list[Order]]:
    """Every list that loses as neither side, shortest first. Yields its progress, often."""
    every = (order for length in range(len(ALL) + 1) for order in permutations(ALL, length))
    boards: list[Board] = []
    for board in _last_to_first():
        boards.append(board)
        yield 0.0
    unbeaten: list[Order] = []
    for done in range(0, LISTS, BATCH):
        batch = _Batch(list(islice(every, BATCH)))
        for count, board in enumerate(boards):
            batch.settle(board)
            yield (done + len(batch.orders) * count / len(boards)) / LISTS
        unbeaten += batch.unbeaten()
    return unbeaten


def _last_to_first(board: Board = EMPTY, seen: set[Board] | None = None) -> Iterator[Board]:
    """Every position, each after all those that can follow it."""
    seen = set() if seen is None else seen
    if board not in seen:
        seen.add(board)
        for square in open_squares(board):
            yield from _last_to_first(GAME.play(board, to_move(board), square), seen)
        yield board


class _Batch:
    def __init__(self, orders: Sequence[Order]) -> None:
        self.orders = orders
        self._all: ListSet = (1 << len(orders)) - 1
        # For each seat and position: the lists that can be beaten from there.
        self._losers: tuple[dict[Board, ListSet], ...] = ({}, {})
        table = b"".join([bytes(order).ljust(len(ALL), b"\0") for order in reversed(orders)])
        # For each place in a list and each rule: the lists that have that rule there.
        self._having = [
            {rule: int(table[place :: len(ALL)].translate(_only(rule)), 2) for rule in ALL}
            for place in range(len(ALL))
        ]
        self._firing: dict[Order, dict[int | None, ListSet]] = {}

    def settle(self, board: Board) -> None:
        """Work out a position, once all that can follow it are settled."""
        if not open_squares(board):
            for seat in (0, 1):
                self._losers[seat][board] = self._all if GAME.scores(board)[seat] < 0 else 0
            return
        mover = to_move(board)
        own = others = 0
        for square, lists in self._choices(board):
            own |= lists & self._after(board, square, mover)
        for square in open_squares(board):
            others |= self._after(board, square, 1 - mover)
        self._losers[mover][board], self._losers[1 - mover][board] = own, others

    def unbeaten(self) -> list[Order]:
        losers = self._losers[0][EMPTY] | self._losers[1][EMPTY]
        bits = f"{losers:0{len(self.orders)}b}"[::-1]
        return [order for order, bit in zip(self.orders, bits, strict=True) if bit == "0"]

    def _after(self, board: Board, square: Square, seat: Seat) -> ListSet:
        return self._losers[seat][GAME.play(board, to_move(board), square)]

    def _choices(self, board: Board) -> Iterator[tuple[Square, ListSet]]:
        """Each square that some lists play here, with those lists."""
        squares = _offers(board)
        fitting = tuple(squares)
        if fitting not in self._firing:
            self._firing[fitting] = self._first_of(fitting)
        for rule, lists in self._firing[fitting].items():
            yield open_squares(board)[0] if rule is None else squares[rule], lists

    def _first_of(self, fitting: Order) -> dict[int | None, ListSet]:
        """The lists in which each of these rules comes before the others."""
        firing: dict[int | None, ListSet] = dict.fromkeys(fitting, 0)
        undecided = self._all
        for having in self._having:
            for rule in fitting:
                firing[rule] |= undecided & having[rule]
                undecided &= ~having[rule]
        return firing | {None: undecided}


@cache
def _offers(board: Board) -> dict[int, Square]:
    return {rule: square for rule in ALL if (square := first_square(rule, board)) is not None}


def _only(rule: int) -> bytes:
    """A translation table that turns one byte into the digit 1, and all others into 0."""
    return b"0" * rule + b"1" + b"0" * (255 - rule)
