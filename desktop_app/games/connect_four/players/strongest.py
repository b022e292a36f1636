"""Outwit's best Connect Four player: the opening book, and then the deep search."""

from collections.abc import Iterator
from random import Random

from desktop_app.core.game import AnyDecision, AnyTurn, Searching
from desktop_app.games.connect_four.players import book
from desktop_app.games.connect_four.players.deep_search import DeepSearch
from desktop_app.games.connect_four.rules import GAME
from desktop_app.players.alpha_beta import decisions


class Strongest(Searching):
    def __init__(self, seconds: float = 1.0) -> None:
        self._seconds = seconds

    def steps(self, turn: AnyTurn, rng: Random) -> Iterator[AnyDecision]:
        if known := book.look_up(turn.view, rng):
            yield known
        else:
            yield from decisions(GAME, DeepSearch(turn.view).deepen(seconds=self._seconds), rng)
