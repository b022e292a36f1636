"""Why, for rock-paper-scissors: the table of habits, or a picture of a mind reader's thinking."""

from functools import partial

from desktop_app.core.explain import Forecast, PredictorScores, Shape, TableReading
from desktop_app.core.game import Seat
from desktop_app.core.translation import tr
from desktop_app.games.rps.rules import MOVES, NAMES, beaten_by, name
from desktop_app.games.rps.ui.contest import ContestPicture
from desktop_app.games.rps.ui.forecast import ForecastPicture
from desktop_app.players.habit_table import Played
from desktop_app.ui.controls import column
from desktop_app.ui.editor.pane import CodePane
from desktop_app.ui.match_model import MatchModel
from desktop_app.ui.panels.chip import Chip
from desktop_app.ui.panels.habit_view import HabitView
from desktop_app.ui.panels.panel import Panel

ICONS = {move: NAMES[move] for move in MOVES}  # The icons go by the moves' English names.
MIND = "mind"


class RpsView(HabitView):
    """Adds a picture for the players whose thinking is not one row of a table."""

    def __init__(self, model: MatchModel) -> None:
        super().__init__(model, name, ICONS)
        self.contest, self.forecast = ContestPicture(), ForecastPicture(name, ICONS)
        hint = tr("How it chose its last move")
        self.chips[MIND] = Chip(tr("Its mind"), partial(self.pick, MIND), hint)
        self._chip_row.insertWidget(len(self.chips) - 1, self.chips[MIND])
        for picture in (self.contest, self.forecast):
            self._body.addWidget(picture)
            picture.hide()

    def _draws(self, shape: Shape | None) -> bool:
        return isinstance(shape, TableReading | PredictorScores | Forecast)

    def _show(self, subject: Seat, played: Played, shape: Shape | None) -> str:
        pictured = isinstance(shape, PredictorScores | Forecast)
        mind = shape if pictured and self._picked in (None, MIND) else None
        self.chips[MIND].setVisible(pictured)
        self.matrix.setVisible(mind is None)
        self.contest.setVisible(isinstance(mind, PredictorScores))
        self.forecast.setVisible(isinstance(mind, Forecast))
        model, reader = self.model, 1 - subject
        if isinstance(mind, PredictorScores):
            title = tr("Which guess {name} followed")
            self.contest.show_contest(mind, model.colour(reader))
        elif isinstance(mind, Forecast):
            title = tr("What {name} expected")
            colours = model.colour(reader), model.colour(subject)
            self.forecast.show_forecast(mind, played[subject][-1], *colours)
        else:
            return super()._show(subject, played, shape)
        seats = model.seats_in(model.shown_number)
        self.title.show_text(title.format(name=model.name(reader, seats).inline))
        return MIND

    def _rows_read(self, subject: Seat, reading: TableReading | None) -> str:
        """Until it has read a row, go by who the reader is."""
        reader = self.model.match.seats[1 - subject]
        unread = reading is None or reading.row is None
        if unread and (reader.kind, reader.name) == ("built-in", "outcome-predictor"):
            return "outcome"
        return super()._rows_read(subject, reading)

    def _explain_code(self, subject: Seat, played: Played, title: str) -> tuple[Shape | None, str]:
        moves, move = played[subject], played[1 - subject][-1]
        reading = TableReading(moves[-2] if len(moves) > 1 else None, beaten_by(move))
        if self._picked in (None, MIND, "move"):
            sentence = tr("{name} chose {move}. That beats {beaten}, so the ring is on {beaten}.")
        else:
            sentence = tr("{name} chose {move}. That beats {beaten}.")
        return reading, sentence.format(name=title, move=name(move), beaten=name(beaten_by(move)))


class HabitsPanel(Panel):
    def __init__(self, model: MatchModel, code: CodePane | None) -> None:
        super().__init__(model)
        self.view = RpsView(model)
        self.matrix, self.sentence = self.view.matrix, self.view.sentence
        self.setLayout(column(self.view, margin=12))


PANEL = HabitsPanel
