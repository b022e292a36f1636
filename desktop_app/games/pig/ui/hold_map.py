"""The map of when to hold in Pig: my score across, the turn total up."""

from functools import cache

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QPolygonF, QTransform

from desktop_app.core.translation import tr
from desktop_app.games.pig.players.habits import BREAK_EVEN
from desktop_app.games.pig.players.optimal import solution
from desktop_app.games.pig.rules import GOAL, Race
from desktop_app.ui.drawing import LEFT, RIGHT, Brush, Painted
from desktop_app.ui.theme import blend, theme

USUAL_TOP = 50  # The highest turn total shown, until one comes near it.


@cache
def hold_land(theirs: int) -> QPainterPath:
    """Where to hold against that score, with a unit square for each (mine, turn total)."""
    edges = np.diff(solution().holds(theirs).astype(int), prepend=0, append=0)
    land = QPainterPath()
    starts, ends = np.argwhere(edges > 0).tolist(), np.argwhere(edges < 0).tolist()
    for (mine, low), (_, high) in zip(starts, ends, strict=True):
        land.addRect(mine - 0.5, low - 0.5, 1, high - low)
    return land


class HoldMap(Painted):
    """Shows nothing until it is given a race, which must wait until the solution is ready."""

    natural, least = (420, 260), (220, 96)

    def __init__(self) -> None:
        super().__init__()
        self.race: Race | None = None
        self._colour = ""

    def show_race(self, race: Race, colour: str) -> None:
        self.race, self._colour = race, colour
        totals = np.flatnonzero(solution().holds(race.theirs)[race.mine])
        if len(totals):
            words = tr("With {mine} against {theirs}, roll until the turn total is {total}.")
        else:
            words = tr("With {mine} against {theirs}, never hold: go for 100.")
        first = totals[0] if len(totals) else None
        self.setAccessibleName(words.format(mine=race.mine, theirs=race.theirs, total=first))
        self.update()

    def paint(self, brush: Brush, area: QRectF) -> None:
        if (race := self.race) is None:
            return
        colours, px = theme.colours, theme.px
        top = USUAL_TOP if race.turn_total < USUAL_TOP - 2 else GOAL + 6
        plot = area.adjusted(px(42), px(7), -px(12), -px(32))
        across, up = plot.width() / GOAL, plot.height() / top
        place = QTransform(across, 0, 0, -up, plot.left(), plot.bottom())
        brush.save()
        brush.setClipRect(plot)
        brush.fillRect(plot, QColor(colours.sunken))
        brush.fillPath(place.map(hold_land(race.theirs)), blend(colours.card, colours.accent, 0.35))
        corners = [
            QPointF(-1, GOAL),
            QPointF(GOAL, -1),
            QPointF(GOAL, top),
            QPointF(-1, top + GOAL),
        ]
        brush.setPen(Qt.PenStyle.NoPen)
        brush.setBrush(blend(colours.card, colours.green, 0.25))
        brush.drawPolygon(place.map(QPolygonF(corners)))
        brush.restore()
        brush.box(plot, None, colours.line, radius=0, width=1)
        self._paint_axes(brush, plot, place, top)
        self._paint_names(brush, place, race.theirs, top)
        point = place.map(QPointF(race.mine, race.turn_total))
        brush.setPen(QPen(QColor(self._colour), 3 * theme.zoom))
        brush.drawLine(QLineF(point.x(), plot.bottom(), point.x(), point.y()))
        brush.setPen(QPen(QColor(colours.card), 2 * theme.zoom))
        brush.setBrush(QColor(self._colour))
        brush.drawEllipse(point, px(7), px(7))

    def _paint_axes(self, brush: Brush, plot: QRectF, place: QTransform, top: int) -> None:
        muted, font, px = theme.colours.muted, theme.font(11), theme.px
        for score in range(0, GOAL + 1, 20):
            x = place.map(QPointF(score, 0)).x()
            brush.words(
                QRectF(x - px(15), plot.bottom() + px(5), px(30), px(13)), str(score), muted, font
            )
        below = QRectF(plot.left(), plot.bottom() + px(17), plot.width(), px(15))
        brush.words(below, tr("Safe score"), muted, font)
        for total in range(0, top + 1, 10 if plot.height() / top > px(16) / 10 else 20):
            y = place.map(QPointF(0, total)).y()
            beside = QRectF(plot.left() - px(31), y - px(7), px(24), px(14))
            brush.words(beside, str(total), muted, font, RIGHT)
        brush.save()
        brush.translate(0, plot.bottom())
        brush.rotate(-90)
        brush.words(QRectF(0, 0, plot.height(), px(14)), tr("Turn total"), muted, font)
        brush.restore()

    def _paint_names(self, brush: Brush, place: QTransform, theirs: int, top: int) -> None:
        """The three lands, and the line of the rule of thumb."""
        colours, px = theme.colours, theme.px
        rule = place.map(QLineF(0, BREAK_EVEN, GOAL - BREAK_EVEN, BREAK_EVEN))
        brush.setPen(QPen(QColor(colours.text), 1.3 * theme.zoom, Qt.PenStyle.DashLine))
        brush.drawLine(rule)
        under = QRectF(rule.x1() + px(12), rule.y1() + 1, rule.length(), px(14))
        brush.words(under, tr("Hold at 20"), colours.text, theme.font(11), LEFT)
        names = [(tr("Roll"), QPointF(45, 7)), (tr("Won"), QPointF(88, top * 0.8))]
        mine, total = np.nonzero(solution().holds(theirs)[:, :top])
        if len(mine):  # The name goes on the square nearest the middle of the land.
            middle = np.argmin(np.hypot(mine - mine.mean(), total - total.mean()))
            names.append((tr("Hold"), QPointF(float(mine[middle]), float(total[middle]))))
        for name, point in names:
            box = QRectF(0, 0, px(70), px(20))
            box.moveCenter(place.map(point))
            brush.words(box, name, colours.text, theme.font(14, bold=True))
