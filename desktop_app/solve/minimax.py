"""Minimax, with or without alpha-beta pruning, for two seats that take turns and see everything.

value   the first seat's final score under best play: it maximises, the second seat minimises
window  (alpha, beta): the first seat is sure of alpha elsewhere, and the second of beta
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from typing import Any, Generic, NamedTuple

from desktop_app.core.game import Game, M, S

Window = tuple[float, float]
WIDE_OPEN: Window = (-inf, inf)


class Evaluation(NamedTuple):
    value: float  # Exact inside the window. At or beyond an edge, the truth may lie further out.
    visited: int  # Positions looked at, this one included.


@dataclass(frozen=True, slots=True)
class Branch(Generic[S, M]):
    """A move in the search tree."""

    move: M
    state: S
    window: Window
    finding: Evaluation | None  # None if it was pruned.


class Minimax(Generic[S, M]):
    """A search that is repeated in the same window is remembered, count and all.

    So `visited` is exactly what the textbook algorithm visits, without taking as long.
    """

    def __init__(self, game: Game[S, Any, M], *, pruning: bool = True) -> None:
        self._game, self._pruning = game, pruning
        self._found: dict[tuple[S, Window], Evaluation] = {}
        self._lengths: dict[S, int] = {}

    def search(self, state: S, window: Window = WIDE_OPEN) -> Evaluation:
        finding = self._found.get((state, window))
        if finding is None:
            finding = self._found[state, window] = self._search(state, window)
        return finding

    def _search(self, state: S, window: Window) -> Evaluation:
        waiting = self._game.waiting(state)
        if not waiting:
            return Evaluation(self._game.scores(state)[0], 1)
        values, visited = [], 1
        for _, _, _, finding in self._tried(state, waiting[0], window):
            values.append(finding.value)
            visited += finding.visited
        return Evaluation(min(values) if waiting[0] else max(values), visited)

    def _tried(
        self, state: S, seat: int, window: Window
    ) -> Iterator[tuple[M, S, Window, Evaluation]]:
        """Search the moves in order, until the rest cannot matter."""
        alpha, beta = window
        for move in self._game.moves(state, seat):
            after = self._game.play(state, seat, move)
            finding = self.search(after, (alpha, beta))
            yield move, after, (alpha, beta), finding
            if self._pruning:
                if seat == 0:
                    alpha = max(alpha, finding.value)
                else:
                    beta = min(beta, finding.value)
                if alpha >= beta:
                    return

    def branches(self, state: S, window: Window = WIDE_OPEN) -> list[Branch[S, M]]:
        """One level of the tree, as the search met it."""
        for seat in self._game.waiting(state):
            tried = [Branch(*each) for each in self._tried(state, seat, window)]
            pruned = self._game.moves(state, seat)[len(tried) :]
            return tried + [
                Branch(m, self._game.play(state, seat, m), window, None) for m in pruned
            ]
        return []

    def values(self, state: S) -> dict[M, float]:
        """The exact value of each move, for the seat that makes it."""
        game = self._game
        return {
            move: self.search(game.play(state, seat, move)).value * (-1 if seat else 1)
            for seat in game.waiting(state)
            for move in game.moves(state, seat)
        }

    def best_moves(self, state: S) -> list[M]:
        """The moves of the best value that win soonest, or lose latest."""
        values = self.values(state)
        best = max(values.values())
        moves = [move for move, value in values.items() if value == best]
        if best == 0:
            return moves
        [seat] = self._game.waiting(state)
        lengths = {move: self._length(self._game.play(state, seat, move)) for move in moves}
        wanted = min(lengths.values()) if best > 0 else max(lengths.values())
        return [move for move in moves if lengths[move] == wanted]

    def _length(self, state: S) -> int:
        """How many more moves a decided game lasts."""
        if state not in self._lengths:
            self._lengths[state] = 0
            for seat in self._game.waiting(state):
                after = self._game.play(state, seat, self.best_moves(state)[0])
                self._lengths[state] = 1 + self._length(after)
        return self._lengths[state]
