"""How staying and switching have gone for whoever has the seat."""

from collections import Counter

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QSizePolicy

from desktop_app.core.translation import later, tr
from desktop_app.match.live.seat import Who
from desktop_app.match.record import Record
from desktop_app.ui.drawing import LEFT, RIGHT, Brush, Painted
from desktop_app.ui.match_model import MatchModel
from desktop_app.ui.theme import theme

NAMES = {False: later("Stayed"), True: later("Switched")}


class StaySwitchTally(Painted):
    natural = least = (200, 46)

    def __init__(self, model: MatchModel) -> None:
        super().__init__()
        self._model = model
        self._record: Record | None = None
        self._games: Counter[tuple[Who, bool, bool]] = Counter()  # By player, switched and won.
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def refresh(self) -> None:
        """Only new games are counted, so that a long match stays quick."""
        model, record = self._model, self._model.record
        if record is not self._record or self._games.total() > len(record.results):
            self._record, self._games = record, Counter()
        for place in range(self._games.total(), len(record.results)):
            doors, [who] = record.results[place].state, model.seats_in(place + 1)
            self._games[who, doors.final != doors.first, doors.final == doors.car] += 1
        self.setAccessibleName(". ".join(f"{tr(NAMES[way])}: {self._words(way)}" for way in NAMES))
        self.update()

    def score(self, switched: bool) -> tuple[int, int]:
        """Cars won, and games played."""
        [who] = self._model.match.seats
        won = self._games[who, switched, True]
        return won, won + self._games[who, switched, False]

    def _words(self, switched: bool) -> str:
        won, games = self.score(switched)
        if not games:
            return tr("not tried yet")
        words = tr("won {won:,} of {games:,} · {share:.0%}")
        return words.format(won=won, games=games, share=won / games)

    def paint(self, brush: Brush, area: QRectF) -> None:
        colours, tall = theme.colours, area.height() / 2
        names, figures = theme.px(72), min(theme.px(150), area.width() * 0.42)
        for number, switched in enumerate(NAMES):
            line, (won, games) = QRectF(0, number * tall, area.width(), tall), self.score(switched)
            brush.words(line, tr(NAMES[switched]), colours.text, theme.font(13, bold=True), LEFT)
            place = line.adjusted(line.width() - figures, 0, 0, 0)
            ink = colours.text if games else colours.muted
            brush.words(place, self._words(switched), ink, theme.font(13), RIGHT)
            track = line.adjusted(names, tall / 4, -figures - theme.px(6), -tall / 4)
            brush.box(track, colours.neutral, radius=4)
            track.setWidth(track.width() * won / max(1, games))
            brush.box(track, colours.blue, radius=4)
