"""Menus in which the chosen item has a tick."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from desktop_app.ui.controls import MenuButton, literal, tip

T = TypeVar("T")


def add_choice(
    menu: QMenu, text: str, chosen: bool, choose: Callable[[], object], hint: str = ""
) -> QAction:
    action = menu.addAction(literal(text), choose)
    action.setCheckable(True)
    action.setChecked(chosen)
    action.setToolTip(tip(hint))
    return action


class ChoiceMenu(MenuButton, Generic[T]):
    """A button that shows which of `titles` is chosen. `name` is for screen readers."""

    picked = Signal()  # By the student, even if it was chosen already.
    changed = Signal()  # By the student.

    def __init__(self, name: str, titles: Mapping[T, str], value: T) -> None:
        super().__init__("", self._offer)
        self._name, self.titles = name, titles
        self.hints: Mapping[T, str] = {}
        self.choose(value)

    @property
    def title(self) -> str:
        return self.titles[self.value]

    def choose(self, value: T) -> None:
        self.value = value
        self.show_text(self.title)
        self.setAccessibleName(f"{self._name}: {self.title}")

    def _offer(self, menu: QMenu) -> None:
        for value, title in self.titles.items():
            pick = partial(self._pick, value)
            add_choice(menu, title, value == self.value, pick, self.hints.get(value, ""))

    def _pick(self, value: T) -> None:
        before = self.value
        self.choose(value)
        self.picked.emit()
        if value != before:
            self.changed.emit()
