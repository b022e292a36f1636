"""One round of a repeated game, as a game that ends, for searches that play to the end.

Every round is the same game. So the finished rounds, which a repeated game's state keeps in
`played`, are left out, and the thousandth round is searched as quickly as the first.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from desktop_app.core.game import AnyGame, Odds, Seat, move_name


def one_round(game: AnyGame) -> AnyGame:
    """The game itself or, for a repeated game, one that ends after the next round."""
    return _OneRound(game) if game.repeated else game


def situation(game: AnyGame, seat: Seat, view: Any) -> tuple[Seat, Any]:
    """Where a strategy for `game` keeps this view. A later round counts as the first."""
    game = one_round(game)
    if isinstance(game, _OneRound):
        view = game.view(game.worlds(view)[0][0], seat)
    return seat, view


@dataclass(unsafe_hash=True)
class _OneRound:
    game: AnyGame
    repeated = False

    def __post_init__(self) -> None:
        self.seats = self.game.seats

    def start(self) -> Any:
        return self.game.start()

    def waiting(self, state: Any) -> tuple[Seat, ...]:
        return () if state.played[0] else self.game.waiting(state)

    def moves(self, state: Any, seat: Seat) -> Sequence[Any]:
        return self.game.moves(state, seat)

    def play(self, state: Any, seat: Seat, move: Any) -> Any:
        return self.game.play(state, seat, move)

    def chance(self, state: Any) -> Odds[Any]:
        return () if state.played[0] else self.game.chance(state)

    def scores(self, state: Any) -> tuple[float, ...]:
        return self.game.scores(state)

    def view(self, state: Any, seat: Seat) -> Any:
        return self.game.view(state, seat)

    def worlds(self, view: Any) -> Odds[Any]:
        none = self.game.start().played
        return [(world._replace(played=none), odds) for world, odds in self.game.worlds(view)]

    def sealed(self, state: Any) -> bool:
        return self.game.sealed(state)

    def name_move(self, move: Any) -> str:
        return move_name(self.game, move)
