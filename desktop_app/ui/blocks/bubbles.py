"""Lists of rounded labels: a conversation, and the variables' values."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Literal

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from desktop_app.blocks.faults import shorten
from desktop_app.core.translation import tr
from desktop_app.ui.blocks.painting import block_colours
from desktop_app.ui.theme import theme

Voice = Literal["program", "student", "note", "variable"]
Remark = tuple[Voice, str]
_Index = QModelIndex | QPersistentModelIndex

MOST_REMARKS = 200
LONGEST_REMARK = 400
_VOICE = Qt.ItemDataRole.UserRole


class _Bubble(QStyledItemDelegate):
    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view

    def _measure(self, index: _Index) -> tuple[QSize, int]:
        """The bubble's size, and how its text wraps: inside a word only if it must."""
        letters = QFontMetrics(theme.font(13, bold=index.data(_VOICE) == "variable"))
        room = QRect(0, 0, max(theme.px(40), self._view.viewport().width() - theme.px(28)), 0)
        for wrap in (Qt.TextFlag.TextWordWrap, Qt.TextFlag.TextWrapAnywhere):
            size = letters.boundingRect(room, wrap, index.data()).size()
            if size.width() <= room.width():
                break
        return size + QSize(theme.px(18), theme.px(6)), wrap

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return self._measure(index)[0] + QSize(theme.px(4), theme.px(3))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        colours, voice = theme.colours, index.data(_VOICE)
        fill, ink = {
            "program": (colours.accent_wash, colours.text),
            "student": (colours.blue, colours.on_accent),
            "note": (colours.card, colours.muted),
            "variable": (block_colours().variables, block_colours().ink),
        }[voice]
        size, wrap = self._measure(index)
        area = QRectF(option.rect.left() + 1, option.rect.top() + 1, size.width(), size.height())
        spare = option.rect.width() - size.width() - 2
        area.translate({"student": spare, "note": spare / 2}.get(voice, 0), 0)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(ink if option.state & QStyle.StateFlag.State_HasFocus else fill))
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(area, theme.px(10), theme.px(10))
        painter.setPen(QColor(ink))
        painter.setFont(theme.font(13, bold=voice == "variable"))
        words = area.adjusted(theme.px(9), theme.px(3), -theme.px(7), 0)
        painter.drawText(words, wrap, index.data())
        painter.restore()


class _Bubbles(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setItemDelegate(_Bubble(self))
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        theme.changed.connect(self.doItemsLayout)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(80), theme.px(28))

    def texts(self) -> list[str]:
        return [self.item(place).text() for place in range(self.count())]

    def _append(self, voice: Voice, text: str) -> None:
        short = text if len(text) <= LONGEST_REMARK else text[:LONGEST_REMARK] + "…"
        QListWidgetItem(short or " ", self).setData(_VOICE, voice)


class ConversationBubbles(_Bubbles):
    """The program speaks on the left, and the student on the right."""

    def __init__(self) -> None:
        super().__init__(tr("What your program asks and says"))
        self._waiting: deque[Remark] = deque(maxlen=MOST_REMARKS)
        self._timer = QTimer(self, singleShot=True, interval=100)
        self._timer.timeout.connect(self._add_waiting)

    def add_soon(self, remarks: Sequence[Remark]) -> None:
        """For a match, which may say something thousands of times a second."""
        self._waiting += remarks
        if not self._timer.isActive():
            self._timer.start()

    def _add_waiting(self) -> None:
        self.add(list(self._waiting))
        self._waiting.clear()

    def clear(self) -> None:
        self._waiting.clear()
        super().clear()

    def add(self, remarks: Sequence[Remark]) -> None:
        for voice, text in remarks[-MOST_REMARKS:]:
            self._append(voice, text)
        self.model().removeRows(0, max(0, self.count() - MOST_REMARKS))
        if remarks and self.isVisible():
            self.scrollToBottom()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
        self.scrollToBottom()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.count():
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.colours.muted))
                painter.drawText(
                    self.viewport().rect().adjusted(12, 0, -12, 0),
                    Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap,
                    tr("Press Run. What your program asks and says will show up here."),
                )


class VariableBubbles(_Bubbles):
    def __init__(self) -> None:
        super().__init__(tr("The variables' values"))
        self.setFlow(self.Flow.LeftToRight)
        self.setWrapping(True)

    def show_values(self, values: Mapping[str, str]) -> None:
        texts = [f"{shorten(name)} = {shorten(value)}" for name, value in values.items()]
        if texts != self.texts():
            scroll = self.verticalScrollBar().value()
            self.clear()
            for text in texts:
                self._append("variable", text)
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scroll)
