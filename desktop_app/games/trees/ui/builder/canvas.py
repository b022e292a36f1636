"""The tree being built, with its faults and its cuts."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPen

from desktop_app.core.translation import later, tr
from desktop_app.games.trees.rules import Path
from desktop_app.games.trees.ui.builder.cuts import Mark, within
from desktop_app.games.trees.ui.canvas import DecisionCanvas, odds_text
from desktop_app.ui.controls import ENTER
from desktop_app.ui.drawing import LEFT, Brush
from desktop_app.ui.theme import theme

NUMBER_STARTS = ("-", "\N{MINUS SIGN}", ".", ",")
MARKS = {
    "cut": (later("cut"), "blue"),
    "right": (later("✓ cut"), "green"),
    "missed": (later("missed"), "orange"),
    "wrong": (later("needed"), "orange"),
}


class BuildCanvas(DecisionCanvas):
    entered = Signal()
    number_begun = Signal(str)  # With a sign or a point. Digits reach the lab as shortcuts.

    least = (150, 140)
    readable = 0.42

    def __init__(self) -> None:
        super().__init__()
        self.title = ""
        self.faults: Mapping[Path, str] = {}
        self.marks: Mapping[Path, Mark] = {}
        self.ringed = True  # Whether the current node is ringed.
        self.takes_numbers = False  # Then a minus is part of one, and does not zoom.

    def describe(self, path: Path) -> str:
        mark = tr(MARKS[self.marks[path]][0]) if path in self.marks else ""
        return ", ".join(filter(None, (super().describe(path), mark, self.faults.get(path))))

    def _room(self) -> QRectF:
        return super()._room().adjusted(0, theme.px(10) if self.title else 0, 0, 0)

    def _skipped(self, path: Path) -> bool:
        return within(path, [top for top, mark in self.marks.items() if mark != "wrong"])

    def branch_pen(self, key: Path) -> QPen:
        pen = super().branch_pen(key)
        if self._skipped(key):
            pen.setStyle(Qt.PenStyle.DotLine)
        return pen

    def paint(self, brush: Brush, area: QRectF) -> None:
        super().paint(brush, area)
        brush.setOpacity(1)
        line = QRectF(theme.px(10), theme.px(5), area.width() - theme.px(20), theme.px(20))
        brush.words(line, self.title, theme.colours.text, theme.font(13, bold=True), LEFT)

    def paint_node(self, brush: Brush, area: QRectF, key: Path) -> None:
        brush.setOpacity(0.45 if self._skipped(key) else 1)
        super().paint_node(brush, area, key)
        brush.setOpacity(1)
        scale, node = self.scale_of(area), self.nodes[key]
        if key in self.marks:
            words, ink = MARKS[self.marks[key]]
            self.paint_tag(brush, area, area.top() - theme.px(14), tr(words), ink)
        if key in self.faults:
            words = "!"
            if node.kind == "chance" and node.children:
                total = odds_text(sum(child.odds for child in node.children))
                words = tr("! Adds up to {total}").format(total=total)
            self.paint_tag(brush, area, area.bottom() + 9 * scale * theme.zoom, words, "orange")
        brush.setOpacity(self.ringed)  # Only the ring is painted after the last node.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if self.takes_numbers and event.text() in NUMBER_STARTS and not control:
            self.number_begun.emit(event.text())
            return
        super().keyPressEvent(event)
        if event.key() in ENTER:
            self.entered.emit()
