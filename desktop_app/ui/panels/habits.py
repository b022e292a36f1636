"""Why, for rock-paper-scissors: the table of habits, what was read from it, and a sentence."""

from desktop_app.core import Seat, Trail
from desktop_app.explain import TableReading
from desktop_app.games.repeated import Move
from desktop_app.games.rps import MOVES, beaten_by, name
from desktop_app.match.record import Play
from desktop_app.players.habit_table import HabitTable
from desktop_app.ui.controls import Button, Caption, column, row
from desktop_app.ui.drawing import Heading
from desktop_app.ui.editor.pane import CodePane
from desktop_app.ui.panels.matrix import Matrix
from desktop_app.ui.panels.panel import Panel
from desktop_app.ui.sitting import Sitting
from desktop_app.words import tr


class HabitsPanel(Panel):
    """Shows the last finished round. The round in play stays secret, and so does its row."""

    def __init__(self, sitting: Sitting, code: CodePane | None) -> None:
        super().__init__(sitting)
        self._tables = [HabitTable(), HabitTable()]
        self._picked: Seat | None = None
        self.title = Heading()
        self.switch = Button(
            tr("Other table"), self._switch, "quiet", tr("Show the other player's habits")
        )
        self.matrix = Matrix({move: name(move) for move in MOVES})
        self.sentence = Caption(3)
        heading = row(self.title, self.switch)
        layout = column(heading, self.matrix, self.sentence, gap=4, margin=12)
        layout.setStretchFactor(self.matrix, 1)
        self.setLayout(layout)
        sitting.changed.connect(self._refresh)
        sitting.restarted.connect(self._forget_pick)

    def _forget_pick(self) -> None:
        self._picked = None

    def _switch(self) -> None:
        self._picked = 1 - self._subject()
        self._refresh()

    def _subject(self) -> Seat:
        """Whose habits to show: those that a bot reads, or else those the student should spot."""
        if self._picked is not None:
            return self._picked
        student, seats = self.sitting.student, self.sitting.match.seats
        opponent = seats[1 - student]
        if opponent.kind == "built-in" and not self.sitting.entry.built_in(opponent.name).reads:
            return 1 - student
        return student

    def _refresh(self) -> None:
        sitting, subject = self.sitting, self._subject()
        result = sitting.shown_result
        moves: Trail[Move] = result.state.played[subject] if result else Trail()
        title = tr("What {name} played next")
        self.title.show_text(title.format(name=sitting.name(subject).inline))
        reading, sentence = None, tr("The table fills up as you play. Can you spot a habit?")
        if result is not None:
            plays = {play.seat: play for play in sitting.record.plays_of(result)}
            reading, sentence = self._explain(plays, subject, moves)
        self.matrix.show_counts(
            self._tables[subject].count(moves), moves[-2:], reading, sitting.colour(1 - subject)
        )
        self.sentence.setText(sentence)

    def _explain(
        self, plays: dict[Seat, Play], subject: Seat, moves: Trail[Move]
    ) -> tuple[TableReading | None, str]:
        """The reasoning of whoever read this table, or failing that of the table's owner."""
        sitting, reader, number = self.sitting, 1 - subject, self.sitting.shown_number
        who = sitting.seats_in(number)
        names = {seat: sitting.name(seat, who).inline for seat in plays}
        why, own = plays[reader].decision.why, plays[subject].decision.why
        if why is not None and (isinstance(why.shape, TableReading) or own is None):
            shape = why.shape if isinstance(why.shape, TableReading) else None
            return shape, why.told(names[reader], names[subject])
        if own is not None:
            return None, own.told(names[subject], names[reader])
        if who[reader].kind == "code":
            move = plays[reader].decision.move
            sentence = tr("{name} chose {move}. That beats {beaten}, so the ring is on {beaten}.")
            reading = TableReading(moves[-2] if len(moves) > 1 else None, beaten_by(move))
            return reading, sentence.format(
                name=sitting.name(reader, who).title, move=name(move), beaten=name(beaten_by(move))
            )
        return None, tr("A number that stands out in its row is a habit that can be beaten.")


PANEL = HabitsPanel
