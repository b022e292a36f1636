"""A block program to look at, not to edit."""

from PySide6.QtCore import QRectF

from desktop_app.blocks.files import from_text
from desktop_app.blocks.model import Program
from desktop_app.ui.blocks.layout import lay_out
from desktop_app.ui.blocks.painting import paint_pieces
from desktop_app.ui.drawing import Brush, Painted
from desktop_app.ui.theme import theme


class ProgramPicture(Painted):
    def __init__(self) -> None:
        super().__init__()
        self._layout = lay_out(Program())

    def show_text(self, text: str) -> None:
        """`text` is a sound block file's, or empty."""
        self._layout = lay_out(from_text(text) if text else Program())
        corner = self._layout.bounds.bottomRight().toPoint()
        self.natural = self.least = (corner.x() + 12, corner.y() + 12)
        self._restyle()

    def paint(self, brush: Brush, area: QRectF) -> None:
        brush.scale(theme.zoom, theme.zoom)
        paint_pieces(brush, self._layout.pieces.values())
