"""A list of numbered rules that can be switched off and dragged into another order."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

from desktop_app.core.explain import Checklist
from desktop_app.core.game import Seat, Turn, move_name
from desktop_app.core.translation import tr
from desktop_app.match.live.seat import Who
from desktop_app.match.record import plays_from
from desktop_app.ui.boards.marks import mark_colours
from desktop_app.ui.controls import Button, draw_switch, label, tip
from desktop_app.ui.drawing import LEFT, RIGHT, Brush, Painted
from desktop_app.ui.match_model import MatchModel, Replay
from desktop_app.ui.panels.tallies import facing_a_person
from desktop_app.ui.theme import blend, theme


class RuleRow(QAbstractButton):
    """A click or Space switches it. A drag, or Shift with an arrow, moves it."""

    def __init__(self, number: int, title: str, about: str, rules: "RuleList") -> None:
        super().__init__(rules)
        self.number, self._title, self._rules = number, title, rules
        self.status = ""
        self.fired_in: str | None = None  # A colour, if this rule chose the last move.
        self._grip: QPointF | None = None
        self._dragged = False
        self.setCheckable(True)
        self.setAccessibleDescription(
            tr("{about} Shift and an arrow key move it.").format(about=about)
        )
        self.setToolTip(tip(self.accessibleDescription()))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def show_status(self, status: str, fired_in: str | None) -> None:
        self.status = status if self.isChecked() else tr("switched off")
        self.fired_in = fired_in if self.isChecked() else None
        self.setAccessibleName(f"{self.number} {self._title}, {self.status}")
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip, self._dragged = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            moved = event.position().y() - self._grip.y()
            self._dragged |= abs(moved) >= QApplication.startDragDistance()
            if self._dragged:
                self._rules.drag(self, self.y() + round(moved))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dragged, self._grip, self._dragged = self._dragged, None, False
        if dragged:
            self._rules.line_up()
        elif event.button() == Qt.MouseButton.LeftButton:
            self.click()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(event.keyCombination().key())
        if step is not None and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._rules.move_row(self, self._rules.rows.index(self) + step)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, area, fired = theme.colours, QRectF(self.rect()), self.fired_in
        ink = colours.text if self.isChecked() else colours.muted
        with Brush(self) as brush:
            fill = blend(colours.card, fired, 0.12) if fired else QColor(colours.sunken)
            brush.box(area, fill, colours.accent if self._dragged else fired)
            draw_switch(brush, area.adjusted(theme.px(8), 0, 0, 0), on=self.isChecked())
            words = area.adjusted(theme.px(52), 0, -theme.px(26), 0)
            title = f"{self.number}  {self._title}"
            brush.words(words, title, ink, theme.font(14, bold=bool(fired)), LEFT)
            words.setLeft(words.left() + brush.fontMetrics().horizontalAdvance(title) + 8)
            font = theme.font(13, bold=bool(fired))
            brush.words(words, self.status, fired or colours.muted, font, RIGHT)
            grip = QRectF(area.right() - theme.px(22), 0, theme.px(16), area.height())
            brush.picture(grip, "grip", colours.muted)


class RuleList(Painted):
    changed = Signal()

    def __init__(self, titles: Mapping[int, str], abouts: Mapping[int, str]) -> None:
        super().__init__()
        self.natural = self.least = (280, 27 * len(titles))
        self.rows = [RuleRow(number, titles[number], abouts[number], self) for number in titles]
        for row in self.rows:
            row.clicked.connect(self.changed)

    @property
    def order(self) -> tuple[int, ...]:
        """The rules that are on, from the top."""
        return tuple(row.number for row in self.rows if row.isChecked())

    def show_order(self, order: Sequence[int]) -> None:
        """Rules that are off stand where their number would put them."""
        if tuple(order) != self.order:
            rows = {row.number: row for row in self.rows}
            self.rows = [rows[number] for number in order]
            for place, number in enumerate(sorted(rows)):
                rows[number].setChecked(number in order)
                if number not in order:
                    self.rows.insert(place, rows[number])
            self.line_up()

    def drag(self, row: RuleRow, top: int) -> None:
        self.move_row(row, round(top * len(self.rows) / self.height()))
        row.move(0, max(0, min(top, self.height() - row.height())))
        row.raise_()

    def move_row(self, row: RuleRow, place: int) -> None:
        place = max(0, min(place, len(self.rows) - 1))
        if place != self.rows.index(row):
            self.rows.remove(row)
            self.rows.insert(place, row)
            self.line_up()
            self.changed.emit()

    def line_up(self) -> None:
        pitch = self.height() / len(self.rows)
        for place, row in enumerate(self.rows):
            row.setGeometry(0, round(place * pitch), self.width(), int(pitch) - 3)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.line_up()


class RulesTuner:
    """The controls for the `order` of a page's `rules` player, for a panel to lay out."""

    def __init__(self, model: MatchModel, rules: Mapping[int, tuple[str, str, str]]) -> None:
        """Each rule has a title, what it does, and why it may not fit."""
        self._model, self._rules = model, rules
        titles, abouts = ({n: tr(words[part]) for n, words in rules.items()} for part in (0, 1))
        self.list = RuleList(titles, abouts)
        self.list.changed.connect(lambda: self.tune(self.list.order))
        how = tr("Click a rule to switch it. Drag it, or use Shift+arrow, to move it.")
        self.hint = label(how, "small", wrap=True)
        self.reset = Button(
            tr("Reset"), lambda: self.tune(tuple(rules)), "quiet", tr("All the rules, in order")
        )

    @property
    def order(self) -> tuple[int, ...]:
        return tuple(self._model.settings("rules").get("order", self._rules))

    def tune(self, order: Sequence[int]) -> None:
        model = self._model
        model.match.tune("rules", "order=" + "".join(map(str, order)))
        if model.replay is not None and model.looking_at is None:
            model.look_at(None)  # That game was lost by the old list.
        model.refresh()

    def replay_loss(self, seat: Seat, moves: Sequence[object]) -> None:
        """Put a game on the board, with the list's reason for each of its moves in that seat."""
        game, player = self._model.entry.game, self._model.match.player_pool.player("rules")
        plays, end = plays_from(game, moves)
        for place, play in enumerate(plays):
            if play.seat == seat:
                turn = Turn(seat, game.view(play.before, seat), game.moves(play.before, seat))
                plays[place] = play._replace(decision=player(turn, Random()))
        seats = facing_a_person(seat, Who("built-in", "rules"))
        self._model.show_replay(Replay(tr("A game it loses"), plays, end, seats))

    def refresh(self) -> None:
        """Show the order, and which rule chose the last move."""
        order = self.order
        self.list.show_order(order)
        self.reset.setEnabled(order != tuple(self._rules))
        statuses: dict[int | None, str] = {}
        fired = colour = None
        for play in self._model.plays_on_show[-2:]:
            if play.decision.why and isinstance(checklist := play.decision.why.shape, Checklist):
                fired, colour = checklist.fired, mark_colours(self._model)[play.seat]
                # Rules that have since moved below it would seem to have been tried too.
                above = takewhile(checklist.passed.__contains__, order)
                statuses = {rule: tr(self._rules[rule][2]) for rule in above}
                move = move_name(self._model.entry.game, play.decision.move)
                statuses[fired] = tr("played {move}").format(move=move)
        for row in self.list.rows:
            row.show_status(statuses.get(row.number, ""), colour if row.number == fired else None)
