"""The line numbers, and a mark beside each line that has a hint or a problem."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPaintEvent, QTextCursor
from PySide6.QtWidgets import QToolTip, QWidget

from desktop_app.ui.controls import tip
from desktop_app.ui.drawing import RIGHT, Brush, around
from desktop_app.ui.editor.document import KEEP
from desktop_app.ui.theme import theme

if TYPE_CHECKING:
    from desktop_app.ui.editor.view import CodeView


class Gutter(QWidget):
    def __init__(self, editor: "CodeView") -> None:
        super().__init__(editor)
        self._editor = editor

    def width_for(self, lines: int) -> int:
        return theme.px(20 + 7.5 * max(2, len(str(lines))))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, editor = theme.colours, self._editor
        with Brush(self) as painter:
            painter.setFont(theme.font(12, mono=True))
            for row in editor.rows():
                area = QRectF(0, row.area.top(), self.width(), editor.line_height())
                tint = editor.tint_of(row)
                if tint is not None:
                    painter.fillRect(area, tint)
                painter.setPen(QColor(colours.muted if tint is None else colours.text))
                number = str(row.block.blockNumber() + 1)
                painter.drawText(area.adjusted(0, 0, -theme.px(6), 0), RIGHT, number)
                if editor.marks_on(row):
                    centre = QPointF(theme.px(8), area.center().y())
                    painter.disc(around(centre, 6 * theme.zoom), colours.orange)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click on a number selects its line."""
        if (row := self._editor.row_at(event.position().y())) is not None:
            cursor = QTextCursor(row.block)
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
            cursor.setPosition(row.block.position(), KEEP)
            self._editor.setTextCursor(cursor)
            self._editor.setFocus()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            row = self._editor.row_at(event.y())
            marks = self._editor.marks_on(row) if row else []
            words = "\n".join(dict.fromkeys(mark.problem.message for mark in marks))
            QToolTip.showText(event.globalPos(), tip(words), self)
            return True
        return super().event(event)
