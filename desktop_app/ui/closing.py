"""Closing a page: everything beneath it in Qt's tree of owners is saved, and then stopped.

An object says once, when it is made, what closing means for it. No owner passes the word down.
"""

from collections.abc import Callable
from contextlib import ExitStack
from itertools import count

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

_numbers = count()


class _Duty(QObject):
    """Something to do at closing. As its owner's child, it is found and deleted with its owner."""

    def __init__(self, owner: QObject, action: Callable[[], object]) -> None:
        super().__init__(owner)
        self.number, self.actions = next(_numbers), [action]


class _Save(_Duty): ...


class _Stop(_Duty): ...


def save_on_close(owner: QObject, action: Callable[[], object]) -> None:
    """Call `action` when `owner` is closed, while everything around it still works."""
    _Save(owner, action)


def stop_on_close(owner: QObject, action: Callable[[], object]) -> None:
    """Call `action` once all is saved, to end a job or a child. A timer needs no such call."""
    _Stop(owner, action)


def close_tree(root: QObject) -> None:
    """Save, then stop, `root` and all that it owns; then stop their timers.

    In each step the newest action goes first, as it may rely on older objects. Each is called
    once, and even if another raises.
    """
    with ExitStack() as steps:
        steps.callback(_stop_timers, root)
        steps.callback(_carry_out, root, _Stop)
        steps.callback(_carry_out, root, _Save)


def discard(widget: QWidget) -> None:
    """Close a widget, and delete it when the event loop next turns."""
    close_tree(widget)
    widget.hide()
    widget.deleteLater()


def _carry_out(root: QObject, kind: type[_Duty]) -> None:
    with ExitStack() as actions:
        for duty in sorted(root.findChildren(kind), key=lambda duty: duty.number):
            if duty.actions:
                actions.callback(duty.actions.pop())


def _stop_timers(root: QObject) -> None:
    for timer in root.findChildren(QTimer):
        timer.stop()
