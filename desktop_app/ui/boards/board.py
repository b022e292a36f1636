"""What every board has. A board's module names its class `BOARD`."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QMouseEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_app.live_match.chair import would_peek
from desktop_app.ui.drawing import Brush, Painted
from desktop_app.ui.sitting import MatchModel, score_words
from desktop_app.ui.theme import theme
from desktop_app.words import tr


class Board(QWidget):
    """Draws `sitting.view()` in `refresh`, and gives a move to `sitting.choose`."""

    room = 370  # The width, at zoom 1, that it needs if a panel is to stand beside it.
    headroom = 0  # And the height, beyond its least, if a panel is to stand under it.

    def __init__(self, sitting: MatchModel) -> None:
        super().__init__()
        self.sitting = sitting
        self.prompt = Prompt(sitting)
        self.extras: list[QWidget] = []  # Its own controls, for the row under it.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        sitting.changed.connect(self.refresh)

    def refresh(self) -> None:
        raise NotImplementedError

    def press(self, key: str) -> None:
        """A letter or digit was typed, outside the editor."""


class Prompt(Painted):
    """Says what the match is waiting for."""

    natural, least = (300, 30), (150, 26)

    def __init__(self, sitting: MatchModel) -> None:
        super().__init__()
        self._sitting = sitting
        self.text = ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        sitting.changed.connect(self._refresh)

    def _refresh(self) -> None:
        self.text = self._words()
        self.setAccessibleName(self.text)
        self.update()

    def _words(self) -> str:
        sitting, match = self._sitting, self._sitting.match
        if sitting.draft is not None:
            return sitting.why_not_from_here() or tr("Click the board to set up a position.")
        if (replay := sitting.replay) is not None:
            words = tr("{title}: move {step} of {moves}")
            if not replay.plays:
                words = tr("{title}: over without a move")
            return words.format(title=replay.title, step=sitting.step, moves=len(replay.plays))
        if sitting.looking_at is not None:
            return tr("Looking back. Click here to return.")
        if match.held_up:
            return tr("Paused: your code needs mending.")
        if match.referee.full:
            if match.recorded:
                return tr("That was the whole match.")
            return tr("A match ends at 100,000. Start a new one.")
        if match.left_to_play:
            return tr("{count:,} to go").format(count=match.left_to_play)
        if match.referee.over:
            return self._outcome()
        if (leaning := sitting.leaning) is not None and not match.running:
            words = tr("{name} is thinking… Click to hurry.")
            return words.format(name=sitting.name(leaning[0]).title)
        if not match.by_hand:
            return tr("The bots are playing.") if match.running else tr("Press Start or Step.")
        return self._whose_turn()

    def _outcome(self) -> str:
        sitting, result = self._sitting, self._sitting.record.results[-1]
        if sitting.in_points:
            name, score = sitting.name(sitting.student), result.scores[sitting.student]
            return tr("{name} scored {score}.").format(name=name.title, score=score_words(score))
        if (winner := result.winner) is None:
            return tr("It is a draw.")
        return tr("{name} won!").format(name=self._sitting.name(winner).title)

    def _whose_turn(self) -> str:
        sitting, match = self._sitting, self._sitting.match
        for seat in match.referee.tickets:
            chair = match.chairs[seat]
            if chair.who.kind != "person" and chair.decision is None:
                return tr("{name} is choosing…").format(name=sitting.name(seat).title)
        person = match.person_to_move
        if person is None:
            bots = [seat for seat in match.referee.tickets if match.seats[seat].kind != "person"]
            playing = tr("{name} is playing…")
            return playing.format(name=sitting.name(bots[0]).title) if bots else ""
        if len(match.seats) == 1:
            return tr("Your turn.")
        other = sitting.name(1 - person).title
        if (sides := sitting.entry.sides) and not sitting.entry.game.repeated:
            alone = match.seats[1 - person].kind != "person"
            words = tr("Your turn. You are {side}.") if alone else tr("{name} to move, as {side}.")
            return words.format(name=sitting.name(person).title, side=tr(sides[person]))
        if len(match.referee.tickets) == 1 and not sitting.entry.game.repeated:
            if match.seats[1 - person].kind != "person":
                return tr("Your turn.")
            return tr("{name} to move.").format(name=sitting.name(person).title)
        if sitting.entry.x_ray == 1 - person:
            watching = would_peek(sitting.entry, match.seats[1 - person])
            words = tr("Choose first. {other} is watching!") if watching else tr("Choose first.")
            return words.format(other=other)
        if sitting.entry.x_ray == person and match.seats[1 - person].kind == "person":
            return tr("{name} to move.").format(name=sitting.name(person).title)
        if match.seats[1 - person].kind != "person":
            return tr("{other} has chosen. Now you.").format(other=other)
        return tr("{name}, choose. {other}, look away!").format(
            name=sitting.name(person).title, other=other
        )

    def paint(self, brush: Brush, area: QRectF) -> None:
        colours, font = theme.colours, theme.font(14, bold=True)
        spare = max(0.0, area.width() - QFontMetricsF(font).horizontalAdvance(self.text) - 44) / 2
        pill = area.adjusted(spare, 0, -spare, 0)
        sitting = self._sitting
        alarm = sitting.match.held_up or (sitting.draft is not None and sitting.why_not_from_here())
        if self.text:
            brush.box(pill, colours.orange_wash if alarm else colours.accent_wash, radius=14)
            colour = colours.orange if alarm else colours.accent
            brush.words(pill.adjusted(8, 0, -8, 0), self.text, colour, font)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._sitting.looking_at is not None:
            self._sitting.look_at(None)
        elif self._sitting.leaning is not None:
            self._sitting.hurry()
