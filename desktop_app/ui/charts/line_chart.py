"""A small line chart for labs: named lines, perhaps a band and a target, and Save."""

from collections.abc import Iterator, Sequence
from math import isfinite

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_app.core.translation import tr
from desktop_app.ui.charts.export import ChartSaver, Row
from desktop_app.ui.charts.series import Axis, Band, Line, Scale, Target
from desktop_app.ui.controls import column, row
from desktop_app.ui.drawing import LEFT, RIGHT, Brush, Heading, Painted
from desktop_app.ui.theme import blend, theme

MOST_POINTS = 400  # Drawn of each line. All of them are saved.


class ChartCanvas(Painted):
    natural = least = (220, 130)  # It expands; asking for more would make a short page scroll.

    def __init__(self, across: Axis, up: Axis, empty: str) -> None:
        super().__init__()
        self.across, self.up, self.empty = across, up, empty
        self.lines: Sequence[Line] = ()
        self.band: Band | None = None
        self.target: Target | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paint(self, brush: Brush, area: QRectF) -> None:
        colours, font, tall = theme.colours, theme.font(12), theme.px(17)
        brush.fillRect(area, QColor(colours.card))
        lines = [line._replace(points=self._shown(line.points)) for line in self.lines]
        band = (
            [each for each in self.band.points if self.across.can_show(each[0])]
            if self.band
            else []
        )
        band = [each for each in band if isfinite(each[1]) and isfinite(each[2])]
        points = [point for line in lines for point in line.points]
        heights = [y for _, y in points] + [y for each in band for y in each[1:]]
        heights += [self.target.value] if self.target else []
        top = self._paint_key(brush, area, tall) + tall * 0.7
        height = area.height() - top - 2 * tall
        xs = Scale(
            self.across, [each[0] for each in (*points, *band)], self.width() // theme.px(90)
        )
        ys = Scale(self.up, heights, min(6, int(height / theme.px(34))))
        width = QFontMetricsF(font).horizontalAdvance
        left = max(width(self.up.text(tick)) for tick in ys.ticks) + theme.px(12)
        right = width(self.across.text(xs.ticks[-1])) / 2 + theme.px(6)
        plot = QRectF(left, top, area.width() - left - right, height)

        def at(x: float, y: float) -> QPointF:
            return QPointF(left + xs.share(x) * plot.width(), plot.bottom() - ys.share(y) * height)

        if band:
            outline = [at(x, low) for x, low, _ in band] + [at(x, up) for x, _, up in band[::-1]]
            brush.setPen(Qt.PenStyle.NoPen)
            brush.setBrush(blend(colours.card, colours.muted, 0.2))
            brush.drawPolygon(QPolygonF(outline))
        self._paint_axes(brush, plot, xs, ys, tall)
        if self.target and self.up.can_show(self.target.value):
            y = at(xs.ticks[0], self.target.value).y()
            brush.setPen(_target_pen())
            brush.drawLine(QLineF(left, y, plot.right(), y))
        for number, line in enumerate(lines):
            if line.points:
                thinned = [*line.points[:: len(line.points) // MOST_POINTS + 1], line.points[-1]]
                brush.setPen(_pen(line, number))
                brush.drawPolyline([at(*point) for point in thinned])
                brush.setPen(Qt.PenStyle.NoPen)
                brush.setBrush(QColor(getattr(colours, line.colour)))
                brush.drawEllipse(at(*line.points[-1]), theme.px(4), theme.px(4))
        if not points and self.empty:
            middle = QRectF(left, plot.center().y() - tall, plot.width(), 2 * tall)
            brush.fillRect(middle, QColor(colours.card))
            brush.words(middle, self.empty, colours.muted, theme.font(14))

    def _shown(self, points: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
        return [(x, y) for x, y in points if self.across.can_show(x) and self.up.can_show(y)]

    def _paint_axes(self, brush: Brush, plot: QRectF, xs: Scale, ys: Scale, tall: int) -> None:
        colours, font = theme.colours, theme.font(12)
        for tick in ys.ticks:
            y = plot.bottom() - ys.share(tick) * plot.height()
            brush.setPen(blend(colours.card, colours.muted, 0.25))
            brush.drawLine(QLineF(plot.left(), y, plot.right(), y))
            place = QRectF(0, y - tall / 2, plot.left() - theme.px(7), tall)
            brush.words(place, self.up.text(tick), colours.muted, font, RIGHT)
        for tick in xs.ticks:
            x = plot.left() + xs.share(tick) * plot.width()
            place = QRectF(x - theme.px(50), plot.bottom() + 3, theme.px(100), tall)
            brush.words(place, self.across.text(tick), colours.muted, font)
        below = QRectF(plot.left(), plot.bottom() + tall, plot.width(), tall)
        brush.words(below, self.across.title, colours.muted, font)

    def _paint_key(self, brush: Brush, area: QRectF, tall: int) -> float:
        """The upright axis's title, then a sample of each thing drawn. Returns the height used."""
        colours, font, sample = theme.colours, theme.font(12), theme.px(22)
        keys = [(line.name, _pen(line, number)) for number, line in enumerate(self.lines)]
        if self.band:
            keys.append((self.band.name, QPen(blend(colours.card, colours.muted, 0.2), sample / 2)))
        if self.target:
            keys.append((self.target.name, _target_pen()))
        width = QFontMetricsF(font).horizontalAdvance
        brush.words(QRectF(0, 0, area.width(), tall), self.up.title, colours.muted, font, LEFT)
        x, y = width(self.up.title) + sample if self.up.title else 0.0, 0.0
        for name, pen in keys:
            if x + sample + width(name) + 8 > area.width():
                x, y = 0.0, y + tall
            pen.setCapStyle(Qt.PenCapStyle.FlatCap)
            brush.setPen(pen)
            brush.drawLine(QLineF(x, y + tall / 2, x + sample, y + tall / 2))
            x += sample + 5
            brush.words(QRectF(x, y, area.width() - x, tall), name, colours.text, font, LEFT)
            x += width(name) + theme.px(14)
        return y + tall


def _pen(line: Line, number: int) -> QPen:
    """Lines differ in their dashes too, so that colour never stands alone."""
    styles = Qt.PenStyle.SolidLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine
    pen = QPen(
        QColor(getattr(theme.colours, line.colour)), theme.px(2), styles[number % len(styles)]
    )
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return pen


def _target_pen() -> QPen:
    return QPen(QColor(theme.colours.green), 1.5 * theme.zoom, Qt.PenStyle.DashLine)


class LineChart(QWidget):
    """`name` is what its files are called, and `empty` what it says until it has points."""

    def __init__(self, title: str, name: str, across: Axis, up: Axis, empty: str = "") -> None:
        super().__init__()
        self.title, self.canvas = Heading(title), ChartCanvas(across, up, empty)
        self.save = ChartSaver(name, self.canvas, self._rows)
        self.heading = row(self.title, self.save, gap=4)  # Its owner may add switches.
        self.setLayout(column(self.heading, self.canvas, self.save.notice, gap=2))
        self.draw([])

    def draw(
        self,
        lines: Sequence[Line],
        band: Band | None = None,
        target: Target | None = None,
        *,
        up: Axis | None = None,
    ) -> None:
        """Points that an axis cannot show, such as 0 on a log axis, are saved but not drawn."""
        canvas = self.canvas
        canvas.lines, canvas.band, canvas.target, canvas.up = lines, band, target, up or canvas.up
        form = canvas.up.text
        ends = [f"{line.name} {form(line.points[-1][1])}" for line in lines if line.points]
        canvas.setAccessibleName(f"{self.title.text}. {', '.join(ends) or canvas.empty}")
        self.save.setEnabled(bool(ends))
        canvas.update()

    def _rows(self) -> Iterator[Row]:
        canvas = self.canvas
        columns = [(line.name, dict(line.points)) for line in canvas.lines]
        if band := canvas.band:
            lows, highs = ({each[0]: each[end] for each in band.points} for end in (1, 2))
            columns.append((tr("{band}, from").format(band=band.name), lows))
            columns.append((tr("{band}, to").format(band=band.name), highs))
        places = sorted({x for _, heights in columns for x in heights})
        if target := canvas.target:
            columns.append((target.name, dict.fromkeys(places, target.value)))
        yield [canvas.across.title, *(name for name, _ in columns)]
        for x in places:
            yield [x, *(heights.get(x, "") for _, heights in columns)]
