"""What is certain two moves ahead. Sampling can overlook it, most of all when every move loses."""

from typing import Any

from desktop_app.core.game import AnyGame, Seat


class Tactics:
    """`moves` are those that win at once, or else those that leave the fewest wins in reply."""

    def __init__(self, game: AnyGame, state: Any) -> None:
        self._game = game
        [seat] = game.waiting(state)
        winning = self._winning_moves(state, seat)
        dangers = {
            move: self._danger(game.play(state, seat, move), seat)
            for move in game.moves(state, seat)
        }
        least = min(dangers.values())
        self.moves = winning or [move for move, danger in dangers.items() if danger == least]
        self.wins = bool(winning)
        self.lost = not winning and least > 0

    def _winning_moves(self, state: Any, seat: Seat) -> list[Any]:
        game = self._game
        return [
            move
            for move in game.moves(state, seat)
            if not game.waiting(after := game.play(state, seat, move))
            and game.scores(after)[seat] > 0
        ]

    def _danger(self, state: Any, seat: Seat) -> float:
        """How many replies beat `seat` at once. To have lost already is worse than any number."""
        waiting = self._game.waiting(state)
        if not waiting:
            return float("inf") if self._game.scores(state)[seat] < 0 else 0
        return 0 if seat in waiting else len(self._winning_moves(state, waiting[0]))
