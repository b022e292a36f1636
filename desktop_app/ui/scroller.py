"""A scroll area that always comes to rest."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QScrollArea

MOST_RETURNS = 3  # Of the content to the full width, at one size of the area.


def hide_idle_handle(area: QAbstractScrollArea) -> None:
    """A bar that is kept on with nothing to scroll is disabled, and so is drawn as a gap."""
    bar = area.verticalScrollBar()
    bar.setEnabled(False)
    bar.rangeChanged.connect(lambda least, most: bar.setEnabled(most > least))


class Scroller(QScrollArea):
    """Content that is shorter when narrower may fit beside the scroll bar but not without it.
    Qt would then add and remove the bar for ever, in calls that nest until the stack overflows.
    So a bar that keeps coming and going keeps its room, until the area is given another size.
    """

    _size, _returns = QSize(), 0

    def __init__(self, *, widgetResizable: bool = False) -> None:
        super().__init__(widgetResizable=widgetResizable)
        hide_idle_handle(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent) and watched is self.widget():
            if self.size() != self._size:
                self._size, self._returns = self.size(), 0
            elif event.oldSize().width() < event.size().width() == self.contentsRect().width():
                self._returns += 1
            kept, policies = self._returns >= MOST_RETURNS, Qt.ScrollBarPolicy
            policy = policies.ScrollBarAlwaysOn if kept else policies.ScrollBarAsNeeded
            if policy != self.verticalScrollBarPolicy():
                self.setVerticalScrollBarPolicy(policy)
        return super().eventFilter(watched, event)
