"""How staying and switching have gone for whoever has the seat."""

from collections import Counter

from desktop_app.core.translation import later, tr
from desktop_app.match.live.seat import Who
from desktop_app.match.record import Record
from desktop_app.ui.charts.bars import Bar, BarRow, BarTable, Column
from desktop_app.ui.drawing import RIGHT
from desktop_app.ui.match_model import MatchModel

NAMES = {False: later("Stayed"), True: later("Switched")}


class StaySwitchTally(BarTable):
    natural = least = (200, 46)
    columns = Column(colour="text"), Column(stretch=1), Column(140, RIGHT)

    def __init__(self, model: MatchModel) -> None:
        super().__init__()
        self._model = model
        self._record: Record | None = None
        self._games: Counter[tuple[Who, bool, bool]] = Counter()  # By player, switched and won.

    def refresh(self) -> None:
        """Only new games are counted, so that a long match stays quick."""
        model, record = self._model, self._model.record
        if record is not self._record or self._games.total() > len(record.results):
            self._record, self._games = record, Counter()
        for place in range(self._games.total(), len(record.results)):
            doors, [who] = record.results[place].state, model.seats_in(place + 1)
            self._games[who, doors.final != doors.first, doors.final == doors.car] += 1
        spoken = ". ".join(f"{tr(NAMES[way])}: {self._words(way)}" for way in NAMES)
        self.show_rows([self._row(way) for way in NAMES], spoken)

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

    def _row(self, switched: bool) -> BarRow:
        won, games = self.score(switched)
        bar = Bar(won / max(1, games), "blue", track="neutral")
        cells = tr(NAMES[switched]), bar.draw, self._words(switched)
        return BarRow(cells, colour="text" if games else "muted")
