"""Looks for sizes at which a scroll area never stops resizing its content."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QScrollArea

MOST_RESIZES = 30  # For one change of size. Far more would overflow the stack.
QUIET_TURNS = 12  # A request for room climbs one widget in each turn.


class ResizeCounter(QObject):
    """Past the limit it keeps the events from the scroll area, which ends the loop."""

    def __init__(self, area):
        super().__init__(area)
        self.count = 0
        area.widget().installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() != QEvent.Type.Resize:
            return False
        self.count += 1
        return self.count > MOST_RESIZES

    def settles(self, width, height):
        self.count = quiet = 0
        self.parent().setFixedSize(width, height)
        while quiet < QUIET_TURNS and self.count <= MOST_RESIZES:
            before = self.count
            QApplication.sendPostedEvents()
            quiet = quiet + 1 if self.count == before else 0
        return self.count <= MOST_RESIZES


def endless_sizes(area, widths=range(200, 1500)):
    """A scroll bar comes and goes for ever if the content fits beside it, but not without it.
    So each width, a bar's width apart, is tried at just the height that fits beside the bar.
    """
    counter, found = ResizeCounter(area), []
    limits = area.minimumSize(), area.maximumSize()
    for width in widths[:: area.verticalScrollBar().sizeHint().width()]:
        if not counter.settles(width, 40):
            found.append((width, 40))
            continue
        height = area.widget().height() + 40 - area.viewport().height()
        if not counter.settles(width, height):
            found.append((width, height))
    area.widget().removeEventFilter(counter)
    counter.deleteLater()
    area.setMinimumSize(limits[0])
    area.setMaximumSize(limits[1])
    return found


def area_round(widget):
    while not isinstance(widget, QScrollArea):
        widget = widget.parentWidget()
    return widget


def scrolls(widget):
    """Whether it can be scrolled, in any of the scroll areas round it. There must be one."""
    areas = [a for a in widget.window().findChildren(QScrollArea) if a.isAncestorOf(widget)]
    assert areas
    return any(a.horizontalScrollBar().maximum() or a.verticalScrollBar().maximum() for a in areas)
