"""Matching pennies: the first seat wins when the coins match, the second when they differ."""

from collections.abc import Iterator
from typing import Any

from desktop_app.core.game import Seat, Trail
from desktop_app.core.repeated import Move, Repeated, Seen
from desktop_app.core.translation import later

MOVES = ("H", "T")
NAMES = {"H": later("heads"), "T": later("tails")}
FLIPPED = {"H": "T", "T": "H"}
MATCHER: Seat = 0

GAME = Repeated({(a, b): (1, -1) if a == b else (-1, 1) for a in MOVES for b in MOVES}, NAMES)
name = GAME.name_move


def reply(seat: Seat, theirs: Move) -> Move:
    """The move with which a seat beats that one."""
    return theirs if seat == MATCHER else FLIPPED[theirs]


def arguments(view: Seen) -> tuple[Trail[Move], Trail[Move]]:
    """What a student's function is given. In either seat, it wins by matching `theirs`."""
    return view.theirs if view.seat == MATCHER else _Flipped(view.theirs), view.mine


class _Flipped(Trail[Move]):
    """A trail with every coin turned over, made in constant time however long it is."""

    __slots__ = ("_coins",)

    def __init__(self, coins: Trail[Move]) -> None:
        self._coins, self._length = coins, len(coins)
        self._items = []  # Its own, so that no other trail takes it for a relation.

    def then(self, item: Move) -> Trail[Move]:
        return _Flipped(self._coins.then(FLIPPED[item]))

    def extends(self, earlier: Trail[Move]) -> bool:
        if isinstance(earlier, _Flipped):
            return self._coins.extends(earlier._coins)
        return super().extends(earlier)

    def __getitem__(self, index: Any) -> Any:
        coins = self._coins[index]
        return [FLIPPED[coin] for coin in coins] if isinstance(index, slice) else FLIPPED[coins]

    def __iter__(self) -> Iterator[Move]:
        return (FLIPPED[coin] for coin in self._coins)
