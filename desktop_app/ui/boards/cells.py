"""A picture of a board with a button on each cell, which the arrow keys go round."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent

from desktop_app.ui.drawing import Brush, Painted, PaintedButton


def arrow_steps(across: int) -> dict[int, int]:
    """How far each arrow key goes, where cells are numbered along rows of that length."""
    key = Qt.Key
    return {key.Key_Left: -1, key.Key_Right: 1, key.Key_Up: -across, key.Key_Down: across}


class CellButton(PaintedButton):
    def __init__(self, number: int, grid: "CellGrid", click: Callable[[int], None]) -> None:
        super().__init__("", partial(click, number))
        self.number, self.grid = number, grid
        self.setParent(grid)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (step := self.grid.arrows.get(event.key())) is None:
            super().keyPressEvent(event)
        elif self.grid.replaying:
            event.ignore()  # There, the arrows go through the moves.
        else:
            self.grid.focus_cell(self.number + step)

    def paint(self, brush: Brush, area: QRectF) -> None:
        self.grid.paint_cell(brush, area, self.number)


class CellGrid(Painted):
    """A subclass makes its `cells`, says where each goes, and paints them one by one or whole."""

    arrows: Mapping[int, int]
    cells: Sequence[CellButton]
    colours: Sequence[str] = ()  # For each seat.
    replaying = False

    def place(self, number: int) -> QRectF:
        raise NotImplementedError

    def paint_cell(self, brush: Brush, area: QRectF, number: int) -> None:
        """Over whatever `paint` has drawn."""

    def focus_cell(self, number: int) -> None:
        """Past either end, it comes round to the other."""
        self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        self.cells[number % len(self.cells)].setFocus(Qt.FocusReason.TabFocusReason)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for cell in self.cells:
            cell.setGeometry(self.place(cell.number).toRect())
