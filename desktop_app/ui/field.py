"""A line to type a name in."""

from functools import cached_property

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QLineEdit

from desktop_app.ui.controls import ENTER, label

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
