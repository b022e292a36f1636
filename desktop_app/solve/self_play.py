"""A network learns a small game by playing itself, as AlphaGo Zero did.

A search that the network guides plays better than the network alone. So the network is taught to
expect what the search found, which makes the next search better still.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from desktop_app.core.game import AnyGame, Seat
from desktop_app.solve.guided import Encoding, Guide, GuidedSearch
from desktop_app.solve.network import Adam, Network, Numbers

SIMULATIONS = 50
NOISE = 0.25  # Its share of the priors.
WANDER = 0.3  # The share of moves made at random, so that it meets bad players' positions too.
BATCH = 64
RATE = 0.003


class SelfPlay:
    def __init__(self, encoding: Encoding, network: Network, rng: np.random.Generator) -> None:
        self._encoding, self._network, self._rng = encoding, network, rng
        self._optimizer = Adam(network)
        # For each position met: its inputs, and the latest search's shares of visits and value.
        self._examples: dict[Any, tuple[Numbers, Numbers, float]] = {}
        self.games = 0

    def play(self, games: int) -> None:
        guide = cache(self._encoding.guide(self._network))
        game = self._encoding.game
        for _ in range(games):
            state = game.start()
            while waiting := game.waiting(state):
                state = game.play(state, waiting[0], self._search(guide, state))
            self.games += 1

    def train(self, steps: int) -> float:
        """Learn from the games so far, and return the loss. With no steps, only measure it."""
        inputs, priors, values = (
            np.array(column, np.float32) for column in zip(*self._examples.values(), strict=True)
        )
        symmetries = self._encoding.symmetries
        for rows in self._rng.integers(0, len(values), (steps, BATCH)):
            seen, wanted = inputs[rows], priors[rows]
            for part, (cells, moves) in enumerate(symmetries):
                some = slice(part, None, len(symmetries))
                seen[some], wanted[some] = seen[some, cells], wanted[some, moves]
            self._optimizer.step(seen, wanted, values[rows], RATE)
        return self._network.gradients(inputs, priors, values)[0]

    def _search(self, guide: Guide, state: Any) -> Any:
        """Keep what a search finds as an example, and pick a move."""
        search = GuidedSearch(self._encoding.game, guide, state, proving=False)
        children = search.root.children
        search.add_noise(self._rng.dirichlet([1.0] * len(children)).tolist(), NOISE)
        for _ in range(SIMULATIONS):
            search.simulate()
        visits = {child.move: child.visits / SIMULATIONS for child in children}
        priors = np.array([visits.get(move, 0) for move in self._encoding.moves], np.float32)
        self._examples[state] = self._encoding.inputs(state), priors, search.value(search.best())
        odds = None if self._rng.random() < WANDER else list(visits.values())
        return children[self._rng.choice(len(children), p=odds)].move


def losses(game: AnyGame, choose: Callable[[Any, Seat], Any]) -> tuple[float, int]:
    """Try every line of play against a player that always answers a position in the same way.

    Returns its chance of losing to a random player, with the seats drawn by lot, and the number
    of different games that it loses.
    """

    @cache
    def onward(state: Any, seat: Seat) -> tuple[float, int]:
        waiting = game.waiting(state)
        if not waiting:
            lost = int(game.scores(state)[seat] < 0)
            return lost, lost
        [mover] = waiting
        moves = [choose(state, seat)] if mover == seat else game.moves(state, mover)
        found = [onward(game.play(state, mover, move), seat) for move in moves]
        return sum(share for share, _ in found) / len(found), sum(count for _, count in found)

    first, second = (onward(game.start(), seat) for seat in (0, 1))
    return (first[0] + second[0]) / 2, first[1] + second[1]
