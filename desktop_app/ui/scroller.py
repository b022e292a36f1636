"""A scroll area that cannot resize itself for ever."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QScrollArea

DEEPEST = 8


class Scroller(QScrollArea):
    """Qt resizes the content whenever the content is resized. If that changes the size that it
    asks for, back and forth, the calls nest until the stack overflows and the app dies.
    """

    _depth = 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self._depth >= DEEPEST:
            return False
        self._depth += 1
        try:
            return super().eventFilter(watched, event)
        finally:
            self._depth -= 1
