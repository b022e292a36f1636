"""A rigged table. The referee has no back door: it is the rules that cheat."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from desktop_app.core import AnyGame, Odds, Seat


class Peek(NamedTuple):
    """The rigged seat's view."""

    seen: Any  # What it would fairly see.
    state: Any


def fair_part(view: Any) -> Any:
    return view.seen if isinstance(view, Peek) else view


@dataclass(frozen=True)
class XRay:
    """The same game, except that one seat sees the whole state, and chooses last."""

    game: AnyGame
    seat: Seat

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):  # Copying asks before there is a game to ask.
            raise AttributeError(name)
        return getattr(self.game, name)

    def waiting(self, state: Any) -> tuple[Seat, ...]:
        seats = self.game.waiting(state)
        return tuple(seat for seat in seats if seat != self.seat) or seats

    def view(self, state: Any, seat: Seat) -> Any:
        seen = self.game.view(state, seat)
        return Peek(seen, state) if seat == self.seat else seen

    def worlds(self, view: Any) -> Odds[Any]:
        return [(view.state, Fraction(1))] if isinstance(view, Peek) else self.game.worlds(view)

    def moves(self, state: Any, seat: Seat) -> Sequence[Any]:
        return self.game.moves(state, seat)
