"""What each move is worth on average, as bars that grow either way from zero."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from math import isclose
from typing import Any, NamedTuple

from PySide6.QtCore import QLineF, QRectF, QSize
from PySide6.QtGui import QColor, QFontMetricsF, QPen
from PySide6.QtWidgets import QSizePolicy

from desktop_app.core.explain import Values
from desktop_app.core.translation import tr
from desktop_app.solve.intervals import Interval
from desktop_app.ui.drawing import LEFT, RIGHT, Brush, Painted
from desktop_app.ui.theme import blend, theme

ROW, LEAST_ROW = 34, 20  # Heights at zoom 1.
STAR, TICK = "\N{BLACK STAR}", "\N{CHECK MARK}"


class ValueBar(NamedTuple):
    name: str
    value: float
    whisker: Interval | None
    figure: str
    best: bool
    chosen: bool


class ValueBars(Painted):
    """A row for each move. The best has a star, and the one chosen a frame and a tick.

    With `chances`, values from -1 (a sure loss) to 1 (a sure win) are shown as 0% to 100%.
    `covers` are values that the scale always holds, so that bars can be compared over time.
    """

    def __init__(
        self, name: Callable[[Any], str], *, chances: bool = False, covers: tuple[float, ...] = ()
    ) -> None:
        super().__init__()
        self._name, self.chances, self.covers = name, chances, covers
        self.bars: list[ValueBar] = []
        self.values: Values | None = None
        self.lowest_is_best = False
        self._colour = ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)

    def show_values(
        self,
        values: Values | None,
        chosen: object = None,
        colour: str = "",
        whiskers: Sequence[Interval] = (),
    ) -> None:
        """`colour` is the name of one of the theme's colours, or a colour taken from it."""
        rows = values.rows if values else ()
        prefer = min if self.lowest_is_best else max
        goal = prefer((value for _, value, _ in rows), default=0.0)
        self.values, self._colour, self.bars = values, colour, []
        for (move, value, _), ends in zip_longest(rows, whiskers):
            best = len(rows) > 1 and isclose(value, goal, rel_tol=1e-12, abs_tol=1e-12)
            if self.chances:
                value, ends = (value + 1) / 2, ends and Interval(*((end + 1) / 2 for end in ends))
            figure = self._figure(value, ends)
            self.bars.append(ValueBar(self._name(move), value, ends, figure, best, move == chosen))
        self.setAccessibleName("; ".join(map(_spoken, self.bars)))
        self._restyle()

    def _figure(self, value: float, ends: Interval | None) -> str:
        return with_interval(value, ends, "{:.1%}".format if self.chances else short)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(300), theme.px(ROW) * max(2, len(self.bars)))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(180), theme.px(LEAST_ROW) * max(2, len(self.bars)))

    def paint(self, brush: Brush, area: QRectF) -> None:
        if not self.bars:
            return
        colours, gap, mark = theme.colours, theme.px(8), theme.px(18)
        ink = getattr(colours, self._colour or "accent", self._colour)
        width = QFontMetricsF(theme.font(13, bold=True)).horizontalAdvance
        names = min(area.width() * 0.3, max(width(bar.name) for bar in self.bars) + 4)
        figures = max(theme.px(46), *(width(bar.figure) + 4 for bar in self.bars))
        figures = min(area.width() * 0.45, figures)
        tall = min(theme.px(ROW), area.height() / len(self.bars))
        for number, bar in enumerate(self.bars):
            line = QRectF(0, number * tall, area.width(), tall - 2)
            font = theme.font(13, bold=bar.best)
            if bar.chosen:
                brush.box(line, blend(colours.card, ink, 0.08), ink, width=1.5)
                brush.words(line.adjusted(gap / 2, 0, 0, 0), TICK, ink, font, LEFT)
            line.adjust(mark, 0, -gap / 2, 0)
            place = QRectF(line.left(), line.top(), names, line.height())
            brush.words(place, bar.name, colours.text, font, LEFT)
            if bar.best:
                brush.words(line, STAR, ink, font, RIGHT)
            line.adjust(names + gap, 0, -mark, 0)
            place = QRectF(line.right() - figures, line.top(), figures, line.height())
            brush.words(place, bar.figure, colours.text, font, RIGHT)
            self._paint_bar(brush, line.adjusted(0, tall / 5, -figures - gap, -tall / 5), bar, ink)

    def _ends(self) -> tuple[float, float]:
        if self.chances:
            return 0.0, 1.0
        ends = [0.0, *self.covers]
        for bar in self.bars:
            ends += bar.whisker or [bar.value]
        return (min(ends), max(ends)) if max(ends) > min(ends) else (-1.0, 1.0)

    def _paint_bar(self, brush: Brush, track: QRectF, bar: ValueBar, ink: str) -> None:
        colours, (low, high) = theme.colours, self._ends()

        def at(value: float) -> float:
            return track.left() + min(1, max(0, (value - low) / (high - low))) * track.width()

        left, right = sorted((at(0), at(bar.value)))
        brush.box(track, colours.sunken, radius=3)
        fill = blend(colours.card, ink, 0.8 if bar.best else 0.35)
        brush.box(QRectF(left, track.top(), right - left, track.height()), fill, radius=3)
        brush.setPen(QPen(QColor(colours.muted), theme.zoom))
        brush.drawLine(QLineF(at(0), track.top() - 2, at(0), track.bottom() + 2))
        if bar.whisker is not None:
            middle, cap = track.center().y(), track.height() / 4
            ends = at(bar.whisker.low), at(bar.whisker.high)
            brush.setPen(QPen(QColor(colours.text), 1.5 * theme.zoom))
            brush.drawLine(QLineF(ends[0], middle, ends[1], middle))
            for end in ends:
                brush.drawLine(QLineF(end, middle - cap, end, middle + cap))


def with_interval(value: float, ends: Interval | None, write: Callable[[float], str]) -> str:
    """Both ends are written out, since they need not be the same distance from the value."""
    if ends is None or ends.low == ends.high:
        return write(value)
    words = tr("{value} ({low} to {high})")
    return words.format(value=write(value), low=write(ends.low), high=write(ends.high))


def short(value: float) -> str:
    """A value with no more decimals than are worth reading, and a true minus sign."""
    size = abs(value)
    text = f"{size:,.{3 if size < 10 else 2 if size < 100 else 1}f}".rstrip("0").rstrip(".")
    return f"\N{MINUS SIGN}{text}" if value < 0 and text != "0" else text


def _spoken(bar: ValueBar) -> str:
    marks = [tr("best")] * bar.best + [tr("chosen")] * bar.chosen
    return ", ".join([f"{bar.name} {bar.figure}", *marks])
