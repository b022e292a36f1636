"""What a key press stands for."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent


def typed_letter(event: QKeyEvent) -> str:
    """The character that a key types, if any. Windows reports AltGr as Ctrl with Alt."""
    held, keys = event.modifiers(), Qt.KeyboardModifier
    command = bool(held & keys.ControlModifier) != bool(held & keys.AltModifier)
    return "" if command or not event.text().isprintable() else event.text()


def offered_key(event: QEvent) -> QKeyEvent | None:
    """The key, if Qt is asking whether the widget wants it before any shortcut does."""
    offered = event.type() == QEvent.Type.ShortcutOverride
    return event if offered and isinstance(event, QKeyEvent) else None
