"""The line-up: a card for each mystery bot, with its face and its results."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QFrame, QSizePolicy

from desktop_app.analysis.detective import NAMES, Investigation
from desktop_app.core.translation import tr
from desktop_app.ui.controls import Button, column, row, set_kind
from desktop_app.ui.drawing import Brush, Painted, square_in
from desktop_app.ui.labs.audit.evidence import draw_meter, strength
from desktop_app.ui.theme import blend, theme

COLOURS = ("orange", "accent", "blue")  # By place in the line-up, as on the chart.
LATEST = 10  # Games shown one by one.


def draw_robot(brush: Brush, area: QRectF, face: int, colour: str, *, masked: bool) -> None:
    """One of nine faces, drawn on a grid of 100 by 100."""
    square, colours = square_in(area), theme.colours
    head, eyes, mouth = face % 3, face // 3, (face + face // 3) % 3
    ink, skin = QColor(colour), blend(colours.card, colour, 0.2)
    pen = QPen(ink, 4, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
    brush.save()
    brush.translate(square.topLeft())
    brush.scale(square.width() / 100, square.width() / 100)
    brush.setPen(pen)
    brush.setBrush(ink)
    for foot, top in (((50, 50),), ((38, 28), (62, 72)), ((50, 64),))[mouth]:
        brush.drawLine(QLineF(foot, 24, top, 9))
        brush.drawEllipse(QPointF(top, 8), 3.5, 3.5)
    brush.drawRoundedRect(QRectF(5, 50, 90, 18), 4, 4)
    brush.setBrush(skin)
    corner = (6, 18, 34)[head]
    brush.drawRoundedRect(QRectF(13, 24, 74, 72), corner, corner)
    if masked:
        brush.setPen(Qt.PenStyle.NoPen)
        brush.setBrush(QColor(colours.text))
        brush.drawRoundedRect(QRectF(9, 38, 82, 27), 12, 12)
    for x in (35, 65):
        brush.setPen(Qt.PenStyle.NoPen if masked else QPen(ink, 3))
        brush.setBrush(QColor(colours.card))
        wide, tall, corner = ((20, 20, 10), (19, 17, 3), (22, 14, 7))[eyes]
        brush.drawRoundedRect(QRectF(x - wide / 2, 52 - tall / 2, wide, tall), corner, corner)
        brush.setPen(Qt.PenStyle.NoPen)
        brush.setBrush(QColor(colours.text))
        brush.drawEllipse(QPointF(x + 4 * masked, 52), 4, 4)
    brush.setPen(QPen(ink, 3, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
    brush.setBrush(QColor(colours.card))
    if masked:
        brush.drawEllipse(QPointF(50, 80), 6, 7)
    elif mouth == 0:
        brush.drawRoundedRect(QRectF(34, 73, 32, 11), 3, 3)
        brush.drawLines([QLineF(x, 73, x, 84) for x in (45, 55)])
    elif mouth == 1:
        brush.drawChord(QRectF(35, 62, 30, 24), 180 * 16, 180 * 16)
    else:
        brush.drawArc(QRectF(35, 66, 30, 16), 200 * 16, 140 * 16)
    brush.restore()


class Mugshot(Painted):
    """It is told nothing of the culprit until the student has accused."""

    natural, least = (200, 190), (110, 150)

    def __init__(self, colour: str) -> None:
        super().__init__()
        self._colour = colour
        self.face, self.name, self.record, self.stamp = 0, "", "", ""
        self.latest: list[bool] = []
        self.masked, self.evidence = False, 0.0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paint(self, brush: Brush, area: QRectF) -> None:
        colours, px = theme.colours, theme.px
        colour, top = getattr(colours, self._colour), area.height() - px(80)

        def line(down: int, tall: int) -> QRectF:
            return QRectF(0, top + px(down), area.width(), px(tall))

        draw_robot(brush, QRectF(0, 0, area.width(), top), self.face, colour, masked=self.masked)
        brush.words(line(2, 22), self.name, colours.text, theme.font(17, bold=True))
        brush.words(line(25, 18), self.record, colours.text, theme.font(13))
        if self.stamp:
            brush.words(line(45, 18), self.stamp, colours.text, theme.font(13, bold=True))
            draw_meter(brush, line(68, 8), self.evidence)
            return
        step = min(area.width() / LATEST, px(17))
        left = (area.width() - step * LATEST) / 2
        for place in range(LATEST):
            cell = QRectF(left + place * step, top + px(46), step, px(16))
            spot = square_in(cell, 0.8)
            if place >= len(self.latest):
                brush.box(square_in(cell, 0.3), colours.neutral)
            elif self.latest[place]:
                brush.box(spot, colour)
            else:
                brush.box(spot, None, colours.muted, width=1)
        if self.latest:
            brush.words(line(63, 16), tr("Latest: filled is a win"), colours.muted, theme.font(11))


class SuspectCard(QFrame):
    def __init__(self, number: int, watch: Callable[[], None], accuse: Callable[[], None]) -> None:
        super().__init__()
        self._number, self.mugshot = number, Mugshot(COLOURS[number])
        self.watch, self.accuse = (
            Button(tr("Watch"), watch, "primary", tr("Key {}").format(number + 1)),
            Button(tr("Accuse"), accuse),
        )
        self._buttons = row(self.watch, self.accuse, gap=4)
        self.setLayout(column(self.mugshot, self._buttons, gap=4, margin=8))
        self.setProperty("kind", "card")
        self.stack(narrow=True)

    def stack(self, *, narrow: bool) -> None:
        ways = self._buttons.Direction
        self._buttons.setDirection(ways.TopToBottom if narrow else ways.LeftToRight)

    def show_case(self, case: Investigation, *, revealed: bool) -> None:
        (face, evidence), shot = case.suspects[self._number], self.mugshot
        shot.face, shot.name = face, tr(NAMES[face])
        shot.latest = [score > evidence.lowest for score in evidence.scores[-LATEST:]]
        shot.record = tr("Not watched yet")
        if games := evidence.games:
            share = evidence.as_wins(evidence.mean)
            words = tr("Won {wins:,} of {games:,}")
            shot.record = words.format(wins=round(share * games), games=games)
        shot.masked = revealed and self._number == case.culprit
        shot.stamp, shot.evidence = "", 0.0
        if revealed:
            shot.stamp = tr("The peeker!") if shot.masked else tr("Played fair")
            shot.evidence = strength(evidence)
        shot.setAccessibleName(f"{shot.name}. {shot.record}. {shot.stamp}".strip())
        self.watch.setAccessibleName(tr("Watch {name}").format(name=shot.name))
        self.accuse.setAccessibleName(tr("Accuse {name}").format(name=shot.name))
        self.accuse.setVisible(not revealed)
        set_kind(self, "bad" if shot.masked else "card")
        shot.update()
