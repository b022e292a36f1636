"""Counterfactual regret minimisation: play yourself, and do more of what you wish you had done.

This is CFR+ (Tammelin, 2014): regrets never fall below zero, the seats learn in turn, and later
iterations count for more in the average. It nears an equilibrium for a lone player, or for two
of whom one wins what the other loses.
"""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul

from desktop_app.core.game import AnyGame, Seat
from desktop_app.solve.best_response import TINY, GameNode, Strategy, exploitability, written_out

CLOSE_ENOUGH = 1e-4  # Exploitability.
TRACE = 1e-3  # A move played less often than this is left over from the first iterations.
BETWEEN_CHECKS = 25
MOST_ITERATIONS = 20_000


def _shares(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [each / total for each in weights] if total > TINY else [1 / len(weights)] * len(weights)


class Cfr:
    def __init__(self, game: AnyGame) -> None:
        self._seats = game.seats
        self._root, self._situations = written_out(game)
        self._regrets = [[0.0] * len(moves) for _, _, moves in self._situations]
        self._played = [[0.0] * len(moves) for _, _, moves in self._situations]
        self._now = [_shares(regrets) for regrets in self._regrets]
        self.iterations = 0

    def iterate(self) -> None:
        """Each seat in turn goes through the whole game, and learns from its regrets."""
        self.iterations += 1
        for seat in range(self._seats):
            self._walk(self._root, seat, self.iterations, 1.0)
            for place, (mover, _, _) in enumerate(self._situations):
                if mover == seat:
                    regrets = [each if each > TINY else 0.0 for each in self._regrets[place]]
                    self._regrets[place], self._now[place] = regrets, _shares(regrets)

    def strategy(self) -> Strategy:
        """The average of all its play so far. It is this that nears an equilibrium."""
        return {
            (seat, view): dict(zip(moves, _shares(played), strict=True))
            for (seat, view, moves), played in zip(self._situations, self._played, strict=True)
        }

    def _walk(self, node: GameNode, seat: Seat, mine: float, others: float) -> float:
        """A node's value. `mine` weighs the seat's own way here, and `others` all the rest."""
        if not node.children:
            return node.scores[seat]
        shares = node.chance or self._now[node.place]
        worth: float = 0.0
        if node.seat != seat:
            for share, child in zip(shares, node.children, strict=True):
                worth += share * self._walk(child, seat, mine, others * share)
            return worth
        values = [
            self._walk(child, seat, mine * share, others)
            for share, child in zip(shares, node.children, strict=True)
        ]
        worth += sum(map(mul, shares, values))
        regrets, played = self._regrets[node.place], self._played[node.place]
        for n, each in enumerate(values):
            regrets[n] += others * (each - worth)
            played[n] += mine * shares[n]
        return worth


@lru_cache(maxsize=32)
def equilibrium(game: AnyGame) -> Strategy:
    """A strategy that can be exploited by under `CLOSE_ENOUGH`. It is shared: do not change it."""
    cfr = Cfr(game)
    while cfr.iterations < MOST_ITERATIONS:
        for _ in range(BETWEEN_CHECKS):
            cfr.iterate()
        if exploitability(game, strategy := cfr.strategy()) < CLOSE_ENOUGH:
            clean = _without_traces(strategy)
            return clean if exploitability(game, clean) < CLOSE_ENOUGH else strategy
    raise ValueError("CFR found no equilibrium: one seat must win what the other loses")


def _without_traces(strategy: Strategy) -> Strategy:
    return {
        key: dict(zip(mix, _shares([p if p >= TRACE else 0.0 for p in mix.values()]), strict=True))
        for key, mix in strategy.items()
    }
