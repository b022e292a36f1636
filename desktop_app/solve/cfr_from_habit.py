"""CFR that begins with a habit to unlearn, for games in which a coin toss is already perfect."""

from desktop_app.core.game import AnyGame
from desktop_app.solve.best_response import Strategy
from desktop_app.solve.cfr import Cfr


class CfrFromHabit(Cfr):
    """Starts by making the `favourite`th move `share` of the time, in every situation."""

    def __init__(self, game: AnyGame, favourite: int, share: float = 0.9) -> None:
        super().__init__(game)
        for place, (_, _, moves) in enumerate(self._situations):
            mix = [(1 - share) / max(1, len(moves) - 1)] * len(moves)
            mix[favourite] = share if len(moves) > 1 else 1.0
            self._regrets[place], self._now[place] = mix.copy(), mix

    def strategy(self) -> Strategy:
        if self.iterations:
            return super().strategy()
        return {
            (seat, view): dict(zip(moves, mix, strict=True))
            for (seat, view, moves), mix in zip(self._situations, self._now, strict=True)
        }
