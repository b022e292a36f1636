"""The rock-paper-scissors board: the two hands, and three buttons."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_app.games.repeated import Move, Seen
from desktop_app.games.rps import MOVES, NAMES, name
from desktop_app.student_lib.rps import score
from desktop_app.ui.boards.board import Board
from desktop_app.ui.controls import Button, column, row
from desktop_app.ui.drawing import LEFT, Brush, Painted, Reveal, square_in
from desktop_app.ui.sitting import Sitting
from desktop_app.ui.theme import look
from desktop_app.words import tr

TELLING = 30  # The round at which Home promises an answer.


class Hands(Painted):
    """The last round: both moves, and who won."""

    natural, least = (640, 110), (280, 56)

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._moves: list[Move] = []
        self._number = 0
        self._reveal = Reveal(self)
        self.headline = self._verdict = ""

    def show_round(self, view: Seen) -> None:
        moves = view.mine[-1:] + view.theirs[-1:]
        self._moves = moves if view.seat == 0 else moves[::-1]
        if len(view.mine) != self._number:
            self._number = len(view.mine)
            self._reveal.begin()
        self.headline, self._verdict = self._words()
        if self._number == TELLING and self._sitting.match.by_hand:
            self._verdict = self._summing_up()
        self.setAccessibleName(f"{self.headline}. {self._verdict}")
        self.update()

    def _words(self) -> tuple[str, str]:
        if not self._moves:
            by_hand = self._sitting.match.by_hand
            return tr("Pick a move") if by_hand else tr("Ready"), ""
        first, second = self._moves
        if first == second:
            headline = tr("Both chose {move}").format(move=name(first))
            return headline, tr("Round {number:,} was a draw").format(number=self._number)
        winner = 0 if score(first, second) == 1 else 1
        high, low = name(self._moves[winner]), name(self._moves[1 - winner])
        seats = self._sitting.seats_in(self._number)
        verdict = tr("{name} won round {number:,}")
        return (
            tr("{high} beats {low}").format(high=high.capitalize(), low=low),
            verdict.format(name=self._sitting.name(winner, seats).title, number=self._number),
        )

    def _summing_up(self) -> str:
        other = 1 - self._sitting.student
        wins = self._sitting.record.results[TELLING - 1].wins[other]
        words = tr("{name} won {wins} of {rounds}. Luck wins about {luck}.")
        return words.format(
            name=self._sitting.name(other).title, wins=wins, rounds=TELLING, luck=TELLING // 3
        )

    def paint(self, brush: Brush, area: QRectF) -> None:
        third, share = area.width() / 3, self._reveal.share
        side = min(third * 0.7, area.height() - 4, look.px(190))
        for seat, left in enumerate((0, 2 * third)):
            place = QRectF(left, area.center().y() - side / 2, third, side)
            picture = NAMES[self._moves[seat]] if self._moves else "hidden"
            brush.picture(square_in(place, 0.6 + 0.4 * share), picture, self._sitting.colour(seat))
        inset = (third + side) / 2 + 6
        line = min(look.px(32), area.height() * 0.6)
        top = area.center().y() - line * (0.85 if self._verdict else 0.5)
        words = QRectF(inset, top, area.width() - 2 * inset, line)
        brush.words(words, self.headline, look.colours.text, look.font(24, bold=True))
        words = QRectF(inset, top + line, words.width(), line * 0.7)
        brush.words(words, self._verdict, look.colours.muted, look.font(14))


class MoveButton(Button):
    def __init__(self, move: Move, sitting: Sitting) -> None:
        super().__init__(name(move).capitalize(), partial(sitting.choose, move))
        self._move = move
        self.setAccessibleName(self.text())
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        # A click takes the keyboard from the editor, so that the game's keys work again.
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return QSize(look.px(200), look.px(84))

    def minimumSizeHint(self) -> QSize:
        return QSize(look.px(96), look.px(52))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, area = look.colours, QRectF(self.rect())
        colour = colours.blue if self.isEnabled() else colours.muted
        lit = self.isEnabled() and (self.underMouse() or self.isDown())
        side = min(area.height() * 0.66, area.width() * 0.34)
        picture = QRectF(area.width() * 0.08, (area.height() - side) / 2, side, side)
        left = picture.right() + area.width() * 0.06
        line = min(look.px(24), area.height() * 0.42)
        words = QRectF(left, area.center().y() - line * 0.9, area.width() - left - 6, line)
        with Brush(self) as brush:
            brush.box(area, colours.blue_wash if lit else colours.card, colour, radius=14)
            brush.picture(picture, NAMES[self._move], colour)
            brush.words(words, self.text(), colours.text, look.font(19, bold=True), LEFT)
            key = tr("key {key}").format(key=self._move)
            brush.words(words.translated(0, line * 0.9), key, colours.muted, look.font(13), LEFT)


class RpsBoard(Board):
    room = 600

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.hands = Hands(sitting)
        self.buttons = {move: MoveButton(move, sitting) for move in MOVES}
        self._buttons = QWidget()
        self._buttons.setLayout(row(*self.buttons.values(), gap=12))
        layout = column(self.hands, self.prompt, self._buttons, gap=8)
        layout.setStretchFactor(self.hands, 4)
        layout.setStretchFactor(self._buttons, 3)
        self.setLayout(layout)

    def refresh(self) -> None:
        match = self.sitting.match
        self.hands.show_round(self.sitting.view())
        self._buttons.setMaximumHeight(look.px(120))
        self._buttons.setVisible(match.by_hand)
        self._buttons.setEnabled(not (match.held_up or match.referee.full))

    def press(self, key: str) -> None:
        move = dict(zip("123", MOVES, strict=True)).get(key, key)
        if move in MOVES:
            self.sitting.choose(move)


BOARD = RpsBoard
