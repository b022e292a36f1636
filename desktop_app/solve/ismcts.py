"""Information set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012).

Every simulation guesses the secret afresh. What is learnt is kept by what the mover could see,
so no choice inside the search can depend on a secret.
"""

from dataclasses import dataclass
from math import inf, log, sqrt
from random import Random
from typing import Any

from desktop_app.core.game import AnyGame, Seat, draw

EXPLORATION = 1.0  # For scores that are 1 apart.


@dataclass(slots=True)
class Tried:
    """How a move has done for the seat that made it."""

    move: Any
    visits: int = 0
    total: float = 0.0
    worst: float = inf
    best: float = -inf

    @property
    def mean(self) -> float:
        return self.total / self.visits if self.visits else 0.0


class Ismcts:
    """A search from one view, in a game that ends."""

    def __init__(self, game: AnyGame, view: Any, seat: Seat, rng: Random) -> None:
        self._game, self._seat, self._rng = game, seat, rng
        self._worlds = game.worlds(view)
        self._nodes: dict[tuple[Seat, Any], list[Tried]] = {}
        self._lowest, self._highest = inf, -inf
        self.root = [Tried(move) for move in game.moves(self._worlds[0][0], seat)]
        self.simulations = 0

    def simulate(self) -> None:
        """One game: by UCB as far as one new situation, and at random from there."""
        game, rng = self._game, self._rng
        tried = self._choose(self.root)
        path, growing = [(self._seat, tried)], True
        state = game.play(draw(self._worlds, rng), self._seat, tried.move)
        while True:
            if odds := game.chance(state):
                state = draw(odds, rng)
                continue
            if not (waiting := game.waiting(state)):
                break
            seat = waiting[0]
            if not growing:
                state = game.play(state, seat, rng.choice(game.moves(state, seat)))
                continue
            key = seat, game.view(state, seat)
            if (node := self._nodes.get(key)) is None:
                node = self._nodes[key] = [Tried(move) for move in game.moves(state, seat)]
                growing = False
            tried = self._choose(node)
            path.append((seat, tried))
            state = game.play(state, seat, tried.move)
        scores = game.scores(state)
        self._lowest, self._highest = min(self._lowest, *scores), max(self._highest, *scores)
        for seat, tried in path:
            score = float(scores[seat])
            tried.visits += 1
            tried.total += score
            tried.worst, tried.best = min(tried.worst, score), max(tried.best, score)
        self.simulations += 1

    def _choose(self, node: list[Tried]) -> Tried:
        if untried := [each for each in node if not each.visits]:
            return self._rng.choice(untried)
        spread = self._highest - self._lowest or 1
        bonus = EXPLORATION * spread * sqrt(log(sum(each.visits for each in node)))
        hopes = [each.total / each.visits + bonus / sqrt(each.visits) for each in node]
        most = max(hopes)
        return self._rng.choice([node[n] for n, hope in enumerate(hopes) if hope == most])

    def _must_mix(self) -> bool:
        """Whether there is an opponent, and a secret on either side."""
        game, world = self._game, self._worlds[0][0]
        return game.seats > 1 and (
            len(self._worlds) > 1
            or any(game.sealed(game.play(world, self._seat, each.move)) for each in self.root)
        )

    def odds(self) -> dict[Any, float]:
        """How to play: by the share of visits if it must be hard to guess, or else the favourite.

        A move that always did worse than the favourite was visited only to make sure.
        """
        top = max((each.visits, each.mean) for each in self.root)
        kept = [each for each in self.root if (each.visits, each.mean) == top]
        if self._must_mix():
            floor = min(each.worst for each in kept)
            kept = [each for each in self.root if each.best >= floor]
        total = sum(each.visits for each in kept)
        return {each.move: each.visits / total if each in kept else 0.0 for each in self.root}
