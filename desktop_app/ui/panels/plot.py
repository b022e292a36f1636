"""The chart of wins or of mean scores itself."""

from collections.abc import Sequence
from math import ceil, floor, log10
from typing import Any, NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QPainterPath, QPolygonF
from PySide6.QtWidgets import QGraphicsPathItem, QWidget

from desktop_app.analysis.shares import Shares
from desktop_app.core.translation import tr
from desktop_app.ui.controls import row
from desktop_app.ui.theme import blend, theme

SHORTEST_AXIS = 10
MOST_MARKS = 60


class PlotLine(NamedTuple):
    name: str
    colour: str
    shares: Sequence[float]


class PlotScale(NamedTuple):
    """What the height of the chart stands for."""

    levels: Sequence[float]  # From the lowest to the highest.
    style: str  # For `format`.
    about: str
    band_words: str
    bands: Sequence[int]  # The seats that have one.
    best: float | None = None
    best_words: str = ""

    def height(self, value: float) -> float:
        return (value - self.levels[0]) / (self.levels[-1] - self.levels[0])

    def words(self, value: float) -> str:
        return format(value, self.style).replace("-", "\N{MINUS SIGN}")


def scale_of_shares(luck: Sequence[float]) -> PlotScale:
    levels = (0, 1 / 3, 2 / 3, 1) if luck[0] == 1 / 3 else (0, 0.25, 0.5, 0.75, 1)
    alone = len(luck) == 1
    band = tr("grey: if played at random") if alone else tr("grey: if both played at random")
    return PlotScale(levels, ".0%", tr("Chart of wins."), band, [*map(luck.index, set(luck))])


def scale_of_means(points: Sequence[Shares], seats: int, best: float | None) -> PlotScale:
    """It fits all but the wild first tenth of the match, so that small gaps come to show."""
    calm = [point for point in points if point.number * 10 >= points[-1].number]
    values = [value for point in calm for each in (point.won, *point.lucky) for value in each]
    values += [] if best is None else [best] if points else [best, 0]
    low, high = min(values, default=0), max(values, default=0)
    if high - low < 1e-6 * max(1, abs(high)):
        low, high = low - max(1, abs(low) / 10), high + max(1, abs(high) / 10)
    unit = 10.0 ** floor(log10((high - low) / 4))
    step = next(size * unit for size in (1, 2, 5, 10, 20) if high - low <= 4 * size * unit)
    levels = [round(n * step, 12) for n in range(floor(low / step), ceil(high / step) + 1)]
    band = tr("grey: how much could be luck")
    words = (
        tr("best by fair play: {score}") if seats == 1 else tr("if both play perfectly: {score}")
    )
    bands = range(len(points[-1].lucky) if points else 0)
    return PlotScale(levels, ",.6g", tr("Chart of mean scores."), band, bands, best, words)


class Plot(QWidget):
    picked = Signal(int)  # The round or game that was clicked.

    def __init__(self, unit: str) -> None:
        super().__init__()
        self.unit = unit
        self._margin = 0  # The width of the upright axis.
        self._pixels = (1.0, 1.0)  # For one round across, and for the whole height.
        self._view = pg.GraphicsLayoutWidget(self)
        self._box, self._left, self._bottom = _add_axes(self._view.ci)
        self._view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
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
        self.best, self._best_name = pg.PlotCurveItem(), pg.TextItem(anchor=(0, 1))
        drawn = (self._band, self._grid, self.best, self.marks, self._cursor, *self.curves)
        self.invitation = pg.TextItem(anchor=(0.5, 0.5))
        self.labels = [*self._names, self._mark_name, self._best_name, self._band_name]
        self.labels.append(self.invitation)
        for item in (*drawn, *self.labels):
            self._box.addItem(item, ignoreBounds=True)
        self.setLayout(row(self._view))
        self._restyle()
        theme.changed.connect(self._restyle)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(380), theme.px(220))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(260), theme.px(150))

    def _restyle(self) -> None:
        colours, font = theme.colours, theme.font(12)
        self._view.setBackground(colours.card)
        for axis in (self._left, self._bottom):
            axis.setPen(None)
            axis.setTextPen(colours.muted)
            axis.setStyle(tickFont=font, tickLength=0, hideOverlappingLabels=False)
        self._bottom.setHeight(theme.px(20))
        self._band.setBrush(blend(colours.card, colours.muted, 0.18))
        self._grid.setPen(pg.mkPen(blend(colours.card, colours.muted, 0.25)))
        self.marks.setPen(pg.mkPen(colours.accent, width=1.5, style=Qt.PenStyle.DashLine))
        self._cursor.setPen(pg.mkPen(colours.text, width=1.5))
        self._mark_name.setText(tr("code changed"), colours.accent)
        self.best.setPen(pg.mkPen(colours.text, width=1.5, style=Qt.PenStyle.DotLine))
        self._band_name.setFont(font)
        self.invitation.setFont(theme.font(14, bold=True))
        self.invitation.fill = pg.mkBrush(colours.card)
        self._band_name.fill = self._best_name.fill = pg.mkBrush(colours.card + "b0")
        for name in (*self._names, self._mark_name, self._best_name):
            name.setFont(theme.font(12, bold=True))

    def draw(
        self,
        points: Sequence[Shares],
        lines: Sequence[PlotLine],
        marks: Sequence[int],
        looking_at: int | None,
        scale: PlotScale,
    ) -> None:
        numbers = [point.number for point in points]
        last = max([SHORTEST_AXIS, *numbers[-1:]])
        self._rule(last, scale)
        self._scale(last, lines)
        self._shade(points, scale)
        self._band_name.setText(scale.band_words, theme.colours.muted)
        self._band_name.setVisible(any(low < high for p in points[-1:] for low, high in p.lucky))
        drawn = [line._replace(shares=[*map(scale.height, line.shares)]) for line in lines]
        for seat, (curve, name) in enumerate(zip(self.curves, self._names, strict=True)):
            curve.setVisible(seat < len(lines))
            name.setVisible(seat < len(lines) and bool(points))
        for curve, line in zip(self.curves, drawn, strict=False):
            if len(numbers) == 1:  # One point makes no line, so it is drawn as a short dash.
                pen = pg.mkPen(line.colour, width=theme.px(5))
                curve.setData([0.95, 1.05], [*line.shares] * 2, pen=pen)
            else:
                curve.setData(numbers, [*line.shares], pen=pg.mkPen(line.colour, width=theme.px(2)))
        self._name_lines(drawn, numbers[-1] if numbers else 1)
        self._mark(marks[-MOST_MARKS:], last)
        self.invitation.setText(tr("Play, and watch the lines grow"), theme.colours.accent)
        self.invitation.setVisible(not points)
        self._place_labels(last, scale)
        self._cursor.setData(*(([looking_at] * 2, [0, 1]) if looking_at else ([], [])))
        ends = [f"{line.name} {scale.words(line.shares[-1])}" for line in lines if line.shares]
        self.setAccessibleName(f"{scale.about} {', '.join(ends)}")

    def _rule(self, last: int, scale: PlotScale) -> None:
        """The level lines, their numbers, and the line for the best possible."""
        ticks = [(scale.height(level), scale.words(level)) for level in scale.levels]
        widest = max(QFontMetricsF(theme.font(12)).horizontalAdvance(words) for _, words in ticks)
        self._margin = max(theme.px(42), ceil(widest) + theme.px(8))
        self._left.setTicks([ticks])
        self._left.setWidth(self._margin)
        self._grid.setData([1, last] * len(ticks), [y for y, _ in ticks for _ in "ab"])
        for item in (self.best, self._best_name):
            item.setVisible(scale.best is not None)
        if scale.best is not None:
            self.best.setData([1, last], [scale.height(scale.best)] * 2)
            words = scale.best_words.format(score=scale.words(round(scale.best, 3)))
            self._best_name.setText(words, theme.colours.text)

    def _shade(self, points: Sequence[Shares], scale: PlotScale) -> None:
        band = QPainterPath()
        band.setFillRule(Qt.FillRule.WindingFill)
        for seat in scale.bands:
            edge = [(point.number, point.lucky[seat][1]) for point in points]
            edge += [(point.number, point.lucky[seat][0]) for point in reversed(points)]
            outline = [QPointF(x, min(max(scale.height(y), 0), 1)) for x, y in edge]
            band.addPolygon(QPolygonF(outline))
        self._band.setPath(band)

    def _scale(self, last: int, lines: Sequence[PlotLine]) -> None:
        """Set the axes, leaving room on the right for the lines' names."""
        metrics, width = QFontMetricsF(theme.font(12, bold=True)), self.width() - self._margin
        names = max(metrics.horizontalAdvance(_short(line.name)) for line in lines) + 14
        end = 1 + (last - 1) / max(0.5, 1 - max(names, theme.px(56)) / max(1, width))
        start, top = 1 - last * 0.015, 1 + theme.px(20) / max(60, self.height() - theme.px(40))
        self._box.setRange(xRange=(start, end), yRange=(-0.03, top), padding=0)
        self._pixels = width / (end - start), (self.height() - theme.px(20)) / (top + 0.03)
        step = next(s * 10**p for p in range(6) for s in (2, 5, 10) if last <= 4.5 * s * 10**p)
        ticks = [(n, f"{n:,}") for n in (1, *range(step, last + 1, step))]
        unit = (last + (end - last) * 0.68, self.unit)
        if (unit[0] - ticks[-1][0]) * self._pixels[0] < (
            metrics.horizontalAdvance(f"{ticks[-1][1]}  {self.unit}") / 2
        ):
            ticks.pop()
        self._bottom.setTicks([[*ticks, unit]])

    def _name_lines(self, lines: Sequence[PlotLine], number: int) -> None:
        heights = [line.shares[-1] if line.shares else 0.5 for line in lines]
        apart = theme.px(16) / max(1, self._pixels[1])
        heights = [min(max(height, apart / 3), 1) for height in heights]
        if len(heights) == 2 and abs(heights[0] - heights[1]) < apart:
            middle = min(max(sum(heights) / 2, apart), 1 - apart / 2)
            sign = 1 if heights[0] >= heights[1] else -1
            heights = [middle + sign * apart / 2, middle - sign * apart / 2]
        for name, line, height in zip(self._names, lines, heights, strict=False):
            name.setText(_short(line.name), line.colour)
            name.setPos(number, height)

    def _mark(self, marks: Sequence[int], last: int) -> None:
        self.marks.setData([mark for mark in marks for _ in "ab"], [0, 1] * len(marks))
        self._mark_name.setVisible(bool(marks))
        if marks:
            self._mark_name.setAnchor((1, 0.9) if marks[-1] > last * 0.4 else (0, 0.9))
            self._mark_name.setPos(marks[-1], 1)

    def _place_labels(self, last: int, scale: PlotScale) -> None:
        """Each takes the first of its places that is free. With none, it is left out."""
        best = scale.height(scale.best or 0)
        sides = ((1, 0), (last, 1))
        places: dict[pg.TextItem, Sequence[tuple[float, float, tuple[float, float]]]] = {
            self._best_name: [(x, best, (side, up)) for x, side in sides for up in (1, 0)],
            self._band_name: [(x, y, (side, 1 - y)) for y in (0, 1) for x, side in sides[::-1]],
            self.invitation: [((1 + last) / 2, y, (0.5, 0.5)) for y in (0.5, 0.75, 0.25)],
        }
        taken = [self._area(each) for each in (*self._names, self._mark_name) if each.isVisible()]
        for label in filter(pg.TextItem.isVisible, places):
            for x, y, anchor in places[label]:
                label.setAnchor(anchor)
                label.setPos(x, y)
                area = self._area(label)
                if area.bottom() < theme.px(4) and not any(map(area.intersects, taken)):
                    taken.append(area)
                    break
            else:
                label.hide()

    def _area(self, label: pg.TextItem) -> QRectF:
        """In pixels from the origin, without the blank margin round its words."""
        size, (across, up) = label.textItem.boundingRect().size(), self._pixels
        left = label.pos().x() * across - label.anchor.x() * size.width()
        top = -label.pos().y() * up - label.anchor.y() * size.height()
        return QRectF(QPointF(left, top), size).adjusted(2, 3, -2, -3)

    def _clicked(self, event: Any) -> None:
        self.picked.emit(round(self._box.mapSceneToView(event.scenePos()).x()))


def _add_axes(grid: pg.GraphicsLayout) -> tuple[pg.ViewBox, pg.AxisItem, pg.AxisItem]:
    """In place of a `PlotItem`, which always makes a menu of options that nothing in Qt owns."""
    box = pg.ViewBox(enableMenu=False, enableMouse=False)
    left, bottom = (pg.AxisItem(side, linkView=box) for side in ("left", "bottom"))
    grid.setContentsMargins(1, 1, 1, 1)
    grid.setSpacing(0)
    for item, *place in ((left, 0, 0), (box, 0, 1), (bottom, 1, 1)):
        grid.addItem(item, *place)
    return box, left, bottom


def _short(name: str) -> str:
    metrics = QFontMetricsF(theme.font(12, bold=True))
    return metrics.elidedText(name, Qt.TextElideMode.ElideRight, theme.px(96))
