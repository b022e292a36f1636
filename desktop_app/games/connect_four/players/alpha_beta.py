"""Alpha-beta for Connect Four."""

from random import Random
from typing import Any

from desktop_app.core.game import AnyDecision
from desktop_app.games.connect_four.players import book, evaluation
from desktop_app.games.connect_four.rules import GAME, Board
from desktop_app.players.alpha_beta import AlphaBetaPlayer


class ConnectFourAlphaBeta(AlphaBetaPlayer):
    usual_depth = 5

    def __init__(self, **settings: Any) -> None:
        super().__init__(GAME, evaluation.evaluate, **settings)

    def from_book(self, state: Board, rng: Random) -> AnyDecision | None:
        return book.look_up(state, rng)
