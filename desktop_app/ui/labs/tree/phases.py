"""The four phases in a row, with the one just done lit."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QSizePolicy

from desktop_app.core.translation import tr
from desktop_app.ui.drawing import Brush, Painted
from desktop_app.ui.labs.tree.stepped_search import Phase
from desktop_app.ui.labs.tree.wording import PHASES
from desktop_app.ui.theme import theme


class PhaseStrip(Painted):
    natural, least = (400, 26), (240, 22)

    def __init__(self) -> None:
        super().__init__()
        self.phase: Phase | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_phase(self, phase: Phase | None) -> None:
        self.phase = phase
        self.announce("" if phase is None else tr(PHASES[phase]))

    def paint(self, brush: Brush, area: QRectF) -> None:
        colours, point, high = theme.colours, theme.px(9), area.height()
        width = (area.width() - point + 3) / len(Phase)
        for phase in Phase:
            left, right, now = phase * width, (phase + 1) * width - 3, phase is self.phase
            done = self.phase is not None and phase < self.phase
            corners = [(left, 0), (right, 0), (right + point, high / 2), (right, high)]
            corners += [(left, high), (left + point, high / 2)]
            fill = colours.accent if now else colours.accent_wash if done else colours.sunken
            brush.polygon(corners, fill)
            ink, font = colours.on_accent if now else colours.muted, theme.font(13, bold=now)
            words = f"{phase + 1}  {tr(PHASES[phase])}"
            brush.words(QRectF(left + point, 0, width - point, high), words, ink, font)
