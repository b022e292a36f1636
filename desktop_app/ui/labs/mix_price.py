"""What each mix gives away, in a game where each seat has just one choice to make."""

from desktop_app.analysis.exploits import Mixes, Situation
from desktop_app.core.game import AnyGame
from desktop_app.core.translation import tr
from desktop_app.solve.best_response import best_response
from desktop_app.ui.labs.mix_words import Words
from desktop_app.ui.line_chart import Axis, Line, LineChart

STEPS = 20


class MixPrice(LineChart):
    """The best response's score against every mix, with a pin at the player's own in each seat."""

    def __init__(self, game: AnyGame, words: Words, fair: Mixes) -> None:
        across = tr("How often it takes the {move}").format(move=tr(words.move))
        super().__init__(
            tr("What a habit gives away"),
            "cost of a habit",
            Axis(across, "{:.0%}"),
            Axis(tr("Points a game")),
        )
        self._game, self._words, self._fair = game, words, fair
        self._keys = [key for (key,) in words.grid]
        curve = [self._point(self._keys[0], step / STEPS) for step in range(STEPS + 1)]
        self._curve = Line(tr("Any mix"), "muted", curve)

    def show_mixes(self, mixes: Mixes, colour: str) -> None:
        lines = [self._curve]
        for key in self._keys if mixes else ():
            share, price = self._point(key, mixes[key][self._words.move])
            lines.append(Line(self._words.moment(key), colour, [(share, 0), (share, price)]))
        self.draw(lines)

    def _point(self, key: Situation, share: float) -> tuple[float, float]:
        mix = {move: share if move == self._words.move else 1 - share for move in self._fair[key]}
        return share, best_response(self._game, self._fair | {key: mix}, 1 - key[0])[0]
