"""A ring on whichever control the keyboard has reached."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication, QFrame, QLineEdit, QMenu, QWidget
from shiboken6 import isValid

from desktop_app.ui.drawing import Brush, Painted
from desktop_app.ui.theme import look


def has_moved_on(event: QFocusEvent) -> bool:
    """Whether a field has really been left, and not just for a menu or another window."""
    reasons = Qt.FocusReason
    return event.reason() not in (reasons.PopupFocusReason, reasons.ActiveWindowFocusReason)


class _Ring(Painted):
    def __init__(self, control: QWidget) -> None:
        super().__init__()
        self.setParent(control)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(control.size())
        control.installEventFilter(self)
        self.show()

    def eventFilter(self, control: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(control, QWidget):
            self.resize(control.size())
        return False

    def paint(self, brush: Brush, area: QRectF) -> None:
        # Two tones, so that it shows on filled buttons as well as plain ones.
        brush.box(area.adjusted(1, 1, -1, -1), None, look.colours.card, radius=7, width=2.5)
        brush.box(area, None, look.colours.text)


class FocusRing(QObject):
    """Follows the focus within one window. Text fields show a cursor instead."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._ring: _Ring | None = None
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow)

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        if self._ring is not None and isValid(self._ring):
            self._ring.hide()
            self._ring.deleteLater()
        self._ring = None
        if (
            new is not None
            and new.window() is self._window
            and self._window.testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            and QApplication.mouseButtons() == Qt.MouseButton.NoButton
            and new.focusPolicy() & Qt.FocusPolicy.TabFocus
            and not isinstance(new, QFrame | QLineEdit | QMenu)
        ):
            self._ring = _Ring(new)
