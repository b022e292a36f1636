"""The win-rate chart itself."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QPainterPath, QPolygonF
from PySide6.QtWidgets import QGraphicsPathItem, QWidget

from desktop_app.analysis.shares import Shares
from desktop_app.ui.controls import row
from desktop_app.ui.theme import blend, look
from desktop_app.words import tr

SHORTEST_AXIS = 10
MOST_MARKS = 60


class Line(NamedTuple):
    name: str
    colour: str
    shares: Sequence[float]


class Plot(QWidget):
    picked = Signal(int)  # The round or game that was clicked.

    def __init__(self, unit: str, luck: Sequence[float]) -> None:
        super().__init__()
        self._unit, self._luck = unit, luck
        self._view = pg.PlotWidget(enableMenu=False)
        self._view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._view.setMouseEnabled(False, False)
        self._view.hideButtons()
        self._view.setAntialiasing(True)
        self._view.scene().sigMouseClicked.connect(self._clicked)
        self._band = QGraphicsPathItem()
        self._band.setPen(Qt.PenStyle.NoPen)
        self._grid = pg.PlotCurveItem(connect="pairs")
        self.marks = pg.PlotCurveItem(connect="pairs")
        self._cursor = pg.PlotCurveItem()
        self.curves = [pg.PlotCurveItem(antialias=True) for _ in range(2)]
        self._names = [pg.TextItem(anchor=(0, 0.5)) for _ in range(2)]
        self._mark_name, self._band_name = pg.TextItem(), pg.TextItem(anchor=(1, 1))
        drawn = (self._band, self._grid, self.marks, self._cursor, *self.curves)
        for item in (*drawn, *self._names, self._mark_name, self._band_name):
            self._view.addItem(item, ignoreBounds=True)
        self.setLayout(row(self._view))
        self._restyle()
        look.changed.connect(self._restyle)

    def sizeHint(self) -> QSize:
        return QSize(look.px(380), look.px(220))

    def minimumSizeHint(self) -> QSize:
        return QSize(look.px(260), look.px(150))

    def _restyle(self) -> None:
        colours, font = look.colours, look.font(12)
        self._view.setBackground(colours.card)
        self._levels = (0, 1 / 3, 2 / 3, 1) if self._luck[0] == 1 / 3 else (0, 0.25, 0.5, 0.75, 1)
        left, bottom = self._view.getAxis("left"), self._view.getAxis("bottom")
        for axis in (left, bottom):
            axis.setPen(None)
            axis.setTextPen(colours.muted)
            axis.setStyle(tickFont=font, tickLength=0, hideOverlappingLabels=False)
        left.setTicks([[(level, f"{level:.0%}") for level in self._levels]])
        left.setWidth(look.px(42))
        bottom.setHeight(look.px(20))
        self._band.setBrush(blend(colours.card, colours.muted, 0.18))
        self._grid.setPen(pg.mkPen(blend(colours.card, colours.muted, 0.25)))
        self.marks.setPen(pg.mkPen(colours.accent, width=1.5, style=Qt.PenStyle.DashLine))
        self._cursor.setPen(pg.mkPen(colours.text, width=1.5))
        self._mark_name.setText(tr("code changed"), colours.accent)
        alike = len(set(self._luck)) == 1
        band = tr("grey: could be luck") if alike else tr("grey: if both played at random")
        self._band_name.setText(band, colours.muted)
        self._band_name.setFont(font)
        self._band_name.fill = pg.mkBrush(colours.card + "b0")
        for name in (*self._names, self._mark_name):
            name.setFont(look.font(12, bold=True))

    def draw(
        self,
        points: Sequence[Shares],
        lines: Sequence[Line],
        marks: Sequence[int],
        looking_at: int | None,
    ) -> None:
        numbers = [point.number for point in points]
        last = max([SHORTEST_AXIS, *numbers[-1:]])
        self._scale(last, lines)
        band = QPainterPath()
        band.setFillRule(Qt.FillRule.WindingFill)
        for seat in map(self._luck.index, set(self._luck)):
            outline = [QPointF(point.number, point.lucky[seat][1]) for point in points]
            outline += [QPointF(point.number, point.lucky[seat][0]) for point in reversed(points)]
            band.addPolygon(QPolygonF(outline))
        self._band.setPath(band)
        self._band_name.setPos(last, 0)
        for name in (*self._names, self._band_name):
            name.setVisible(bool(points))
        for curve, line in zip(self.curves, lines, strict=False):
            curve.setData(numbers, list(line.shares), pen=pg.mkPen(line.colour, width=look.px(2)))
        self._name_lines(lines, numbers[-1] if numbers else 1)
        self._mark(marks[-MOST_MARKS:], last)
        self._cursor.setData(*(([looking_at] * 2, [0, 1]) if looking_at else ([], [])))
        ends = [f"{line.name} {line.shares[-1]:.0%}" for line in lines if line.shares]
        self.setAccessibleName(tr("Chart of wins. {ends}").format(ends=", ".join(ends)))

    def _scale(self, last: int, lines: Sequence[Line]) -> None:
        """Set the axes, leaving room on the right for the lines' names."""
        metrics, width = QFontMetricsF(look.font(12, bold=True)), self.width() - look.px(42)
        names = max(metrics.horizontalAdvance(_short(line.name)) for line in lines) + 14
        end = 1 + (last - 1) / max(0.5, 1 - max(names, look.px(56)) / max(1, width))
        self._view.setRange(
            xRange=(1 - last * 0.015, end),
            yRange=(-0.03, 1 + look.px(20) / max(60, self.height() - look.px(40))),
            padding=0,
        )
        self._grid.setData([1, last] * len(self._levels), [y for y in self._levels for _ in "ab"])
        step = next(s * 10**p for p in range(6) for s in (2, 5, 10) if last <= 4.5 * s * 10**p)
        ticks = [(n, f"{n:,}") for n in (1, *range(step, last + 1, step))]
        unit = (last + (end - last) * 0.68, self._unit)
        self._view.getAxis("bottom").setTicks([[*ticks, unit]])

    def _name_lines(self, lines: Sequence[Line], number: int) -> None:
        heights = [line.shares[-1] if line.shares else 0.5 for line in lines]
        apart = look.px(15) / max(1, self.height() - look.px(20))
        if len(heights) == 2 and abs(heights[0] - heights[1]) < apart:
            middle = min(max(sum(heights) / 2, apart), 1 - apart / 2)
            sign = 1 if heights[0] >= heights[1] else -1
            heights = [middle + sign * apart / 2, middle - sign * apart / 2]
        for name, line, height in zip(self._names, lines, heights, strict=False):
            name.setText(_short(line.name), line.colour)
            name.setPos(number, max(height, apart / 3))

    def _mark(self, marks: Sequence[int], last: int) -> None:
        self.marks.setData([mark for mark in marks for _ in "ab"], [0, 1] * len(marks))
        self._mark_name.setVisible(bool(marks))
        if marks:
            self._mark_name.setAnchor((1, 0.9) if marks[-1] > last * 0.4 else (0, 0.9))
            self._mark_name.setPos(marks[-1], 1)

    def _clicked(self, event: Any) -> None:
        self.picked.emit(round(self._view.getViewBox().mapSceneToView(event.scenePos()).x()))


def _short(name: str) -> str:
    metrics = QFontMetricsF(look.font(12, bold=True))
    return metrics.elidedText(name, Qt.TextElideMode.ElideRight, look.px(96))
