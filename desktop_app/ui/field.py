"""Lines to type a name or a number in."""

from collections.abc import Mapping
from functools import cached_property

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from desktop_app.ui.controls import ENTER, label
from desktop_app.ui.focus import has_moved_on

LONGEST = 30


class Field(QLineEdit):
    """Enter and Escape hand the keyboard back."""

    done = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMaxLength(LONGEST)

    @cached_property
    def caption(self) -> QLabel:
        """Whoever asks for it must lay it out, or nothing would own it."""
        return label(self.accessibleName(), "small")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER, Qt.Key.Key_Escape):
            self.done.emit()
        else:
            super().keyPressEvent(event)


class InPlaceField(QLineEdit):
    """Hidden until its owner opens it. The keys in `onwards` enter its text, as Enter does."""

    entered = Signal(int, int)  # Where to go next: down and across.
    escaped = Signal()
    left = Signal()

    def __init__(self, parent: QWidget, onwards: Mapping[int, tuple[int, int]]) -> None:
        super().__init__(parent)
        self._onwards = {**{int(key): (0, 0) for key in ENTER}, **onwards}
        self.hide()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() == Qt.Key.Key_Escape:
                self.escaped.emit()
                return True
            if event.key() in self._onwards:
                self.entered.emit(*self._onwards[event.key()])
                return True
        return super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if has_moved_on(event):
            self.left.emit()
