"""The trial's players on one scale: a dot for each score, and a bar for what luck could change."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPen
from PySide6.QtWidgets import QSizePolicy

from desktop_app.solve.intervals import Interval
from desktop_app.ui.drawing import LEFT, RIGHT, Brush, Painted
from desktop_app.ui.theme import blend, theme

ROW, LEAST_ROW = 28, 17  # Heights at zoom 1.


class PlayerScore(NamedTuple):
    name: str
    colour: str  # The name of one of the theme's colours.
    value: float
    ends: Interval
    figure: str


class Scores(Painted):
    def __init__(self) -> None:
        super().__init__()
        self.scores: list[PlayerScore] = []
        self._best = 0.0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)

    def show_scores(self, scores: Sequence[PlayerScore], best: float) -> None:
        self.scores, self._best = sorted(scores, key=lambda each: -each.value), best
        if self.natural != (300, ROW * len(scores)):
            self.natural, self.least = (300, ROW * len(scores)), (200, LEAST_ROW * len(scores))
            self.updateGeometry()
        self.setAccessibleName("; ".join(f"{each.name} {each.figure}" for each in self.scores))
        self.update()

    def paint(self, brush: Brush, area: QRectF) -> None:
        if not self.scores:
            return
        colours, tall = theme.colours, area.height() / len(self.scores)
        names, font = theme.px(108), theme.font(13, bold=True)
        measure = QFontMetricsF(theme.font(13)).horizontalAdvance
        figures = max(measure(score.figure) for score in self.scores) + theme.px(12)
        ends = [self._best, *(end for score in self.scores for end in score.ends)]
        spare = (max(ends) - min(ends)) * 0.08 or 1.0
        low, high, width = min(ends) - spare, max(ends) + spare, area.width() - names - figures

        def at(value: float) -> float:
            return names + (value - low) / (high - low) * width

        for number, score in enumerate(self.scores):
            line, ink = QRectF(0, number * tall, area.width(), tall), getattr(colours, score.colour)
            top, height = line.top() + tall * 0.2, tall * 0.6
            brush.words(QRectF(0, line.top(), names - 6, tall), score.name, ink, font, LEFT)
            brush.words(line, score.figure, colours.text, theme.font(13), RIGHT)
            brush.box(QRectF(names, top, width, height), colours.sunken, radius=4)
            left, right = at(score.ends.low), at(score.ends.high)
            reach = QRectF(left, top, right - left, height)
            brush.box(reach, blend(colours.card, ink, 0.35), radius=4)
            brush.setBrush(QColor(ink))
            brush.drawEllipse(QPointF(at(score.value), line.center().y()), height / 2, height / 2)
        brush.setPen(QPen(QColor(colours.green), 1.5 * theme.zoom, Qt.PenStyle.DashLine))
        brush.drawLine(QLineF(at(self._best), 0, at(self._best), area.height()))
