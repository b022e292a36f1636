"""One topic of a randomness report: a bar for each choice, over the band that luck explains."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPen
from PySide6.QtWidgets import QSizePolicy

from desktop_app.analysis.randomness import Finding
from desktop_app.core.translation import tr
from desktop_app.ui.controls import tip
from desktop_app.ui.drawing import LEFT, RIGHT, Brush, Painted
from desktop_app.ui.labs.randomness import wording
from desktop_app.ui.theme import blend, theme

HEAD, ROWS = 28, 96  # Heights.


def draw_band(brush: Brush, area: QRectF) -> None:
    colours = theme.colours
    brush.box(area, blend(colours.card, colours.muted, 0.22), colours.muted, radius=3, width=1)


class TopicBars(Painted):
    """`marks` are other people's shares of the same choices, to compare with."""

    natural = least = (250, HEAD + ROWS)

    def __init__(self, title: str, marks: Mapping[str, float]) -> None:
        super().__init__()
        self._title, self._marks = title, marks
        self.findings: Sequence[Finding] = ()
        self.colour = "blue"
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_findings(self, findings: Sequence[Finding], colour: str) -> None:
        self.findings, self.colour = findings, colour
        figures = "\n".join(map(wording.figures, findings))
        self.setAccessibleName(f"{self._title}: {wording.badge(findings)}")
        self.setAccessibleDescription(figures)
        self.setToolTip(tip(figures))
        self.update()

    def paint(self, brush: Brush, area: QRectF) -> None:
        self._paint_head(brush, QRectF(0, 0, area.width(), theme.px(HEAD - 6)))
        for place, finding in enumerate(self.findings):
            height = theme.px(ROWS) // len(self.findings)
            top = theme.px(HEAD) + place * height
            self._paint_row(brush, QRectF(0, top, area.width(), height), finding)

    def _paint_head(self, brush: Brush, area: QRectF) -> None:
        colours = theme.colours
        fill, ink = colours.green_wash, colours.green
        if any(each.is_habit for each in self.findings):
            fill, ink = colours.accent, colours.on_accent
        elif all(each.too_few for each in self.findings):
            fill, ink = colours.sunken, colours.muted
        pill = area.adjusted(area.width() - theme.px(104), 0, 0, 0)
        brush.box(pill, fill, radius=11)
        brush.words(pill, wording.badge(self.findings), ink, theme.font(12, bold=True))
        title = area.adjusted(0, 0, -theme.px(108), 0)
        font = theme.font(15, bold=True)
        brush.words(title, self._title, colours.text, font, LEFT)
        rest = title.adjusted(QFontMetricsF(font).horizontalAdvance(self._title + "  "), 1, 0, 0)
        if self.findings and rest.width() > theme.px(50):
            tries = wording.rounds_in_words(self.findings[0].tries)
            brush.words(rest, tries, colours.muted, theme.font(13), LEFT)

    def _paint_row(self, brush: Brush, area: QRectF, finding: Finding) -> None:
        colours, px, font = theme.colours, theme.px, theme.font(13, bold=finding.is_habit)
        name = QRectF(area.left(), area.top(), px(74), area.height())
        brush.words(name, wording.choice_name(finding), colours.text, font, LEFT)
        track = area.adjusted(px(78), px(4), -px(56), -px(4))
        brush.box(track, None, colours.line, radius=3, width=1)
        if not finding.tries:
            brush.words(area, "\N{EN DASH}", colours.muted, font, RIGHT)
            return

        def at(share: float) -> float:
            return track.left() + track.width() * share

        # Half a count of slack, so that no bar ends on the very edge of the band.
        low = at(max(0, finding.low - 0.5) / finding.tries)
        high = at(min(finding.tries, finding.high + 0.5) / finding.tries)
        draw_band(brush, QRectF(low, track.top(), max(2.0, high - low), track.height()))
        bar = track.adjusted(0, px(6), 0, -px(6))
        bar.setRight(max(at(finding.share), track.left() + 2))
        brush.box(bar, getattr(colours, self.colour), radius=2)
        if finding.choice in self._marks:
            x, y, arm = at(self._marks[finding.choice]), track.bottom() - px(1), px(5)
            corners = [(x - arm, y), (x, y - arm), (x + arm, y), (x, y + arm)]
            brush.setPen(QPen(QColor(colours.card), 1))
            brush.setBrush(QColor(colours.text))
            brush.drawPolygon([QPointF(*each) for each in corners])
        arrow = "↑ " if finding.count > finding.high else "↓ " if finding.is_habit else ""
        ink = colours.accent if finding.is_habit else colours.text
        figure = area.adjusted(area.width() - px(54), 0, 0, 0)
        brush.words(figure, f"{arrow}{finding.share:.0%}", ink, font, RIGHT)


class BandKey(Painted):
    """Says what the band is."""

    natural, least = (420, 20), (250, 20)

    def __init__(self) -> None:
        super().__init__()
        self._words = tr("The luck band. A bar that ends outside it shows a habit.")
        self.setAccessibleName(self._words)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def paint(self, brush: Brush, area: QRectF) -> None:
        draw_band(brush, QRectF(0, theme.px(2), theme.px(28), area.height() - theme.px(4)))
        words = area.adjusted(theme.px(36), 0, 0, 0)
        brush.words(words, self._words, theme.colours.muted, theme.font(13), LEFT)
