"""Undo and redo, for anything whose every edit gives a new value."""

from collections import deque
from typing import Generic, TypeVar

from PySide6.QtGui import QKeyEvent, QKeySequence

T = TypeVar("T")
Place = TypeVar("Place")


def undo_key(event: QKeyEvent) -> bool | None:
    """True for the keys that undo, False for those that redo, and None for any other."""
    keys = QKeySequence(event.keyCombination()).toString()
    return {"Ctrl+Z": True, "Ctrl+Y": False, "Ctrl+Shift+Z": False}.get(keys)


class UndoStack(Generic[T, Place]):
    """A value with its earlier and later ones. Each step remembers where the cursor was."""

    def __init__(self, value: T, most: int = 200) -> None:
        self.value = value
        self.past: deque[tuple[T, Place]] = deque(maxlen=most)
        self.future: deque[tuple[T, Place]] = deque()
        self._gesture: object = None

    def change(self, value: T, at: Place, gesture: object = None) -> None:
        """Changes that follow each other in one `gesture`, such as typing, are undone as one."""
        if gesture is None or gesture != self._gesture:
            self.past.append((self.value, at))
        self.future.clear()
        self.value, self._gesture = value, gesture

    def step(self, *, back: bool, cursor: Place | None = None) -> Place | None:
        """Undo or redo, and say where; None if there is no such step.

        The opposite step will then lead to `cursor`, or else to the same place.
        """
        source, target = (self.past, self.future) if back else (self.future, self.past)
        if not source:
            return None
        value, at = source.pop()
        target.append((self.value, at if cursor is None else cursor))
        self.value, self._gesture = value, None
        return at
