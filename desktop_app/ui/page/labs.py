"""Switching between the match and a game's labs."""

from functools import partial
from importlib import import_module

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QStackedWidget, QWidget

from desktop_app.core.discovery import provided
from desktop_app.core.translation import tr
from desktop_app.ui.choice_menu import add_choice
from desktop_app.ui.controls import STRETCH, Button, MenuButton, row, scrolling
from desktop_app.ui.labs.lab import Lab, LabContext
from desktop_app.ui.match_model import MatchModel
from desktop_app.ui.page.editor_area import EditorArea
from desktop_app.ui.storage import Storage

PLAY = "play"
GAP = 2


class LabBar(QWidget):
    """A button for each view or, where they do not fit, a menu of them."""

    chosen = Signal(str)

    def __init__(self, titles: dict[str, str]) -> None:
        super().__init__()
        self._titles = titles
        self.buttons = {
            key: Button(title, partial(self.chosen.emit, key), "quiet")
            for key, title in titles.items()
        }
        self.menu = MenuButton("", self._fill)
        self.menu.setAccessibleName(tr("What to show"))
        self.setLayout(row(STRETCH, *self.buttons.values(), self.menu, gap=GAP))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        for button in self.buttons.values():
            button.setCheckable(True)
        self.mark(PLAY)

    def mark(self, shown: str) -> None:
        self.menu.show_text(self._titles[shown])
        for key, button in self.buttons.items():
            button.setChecked(key == shown)

    def sizeHint(self) -> QSize:
        return self.menu.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self.menu.minimumSizeHint()

    def unfolded_width(self) -> int:
        return sum(each.sizeHint().width() + GAP for each in self.buttons.values())

    def resizeEvent(self, event: QResizeEvent) -> None:
        fits = self.width() >= self.unfolded_width()
        self.menu.setVisible(not fits)
        for button in self.buttons.values():
            button.setVisible(fits)

    def _fill(self, menu: QMenu) -> None:
        for key, title in self._titles.items():
            add_choice(menu, title, self.buttons[key].isChecked(), partial(self.chosen.emit, key))


class Labs(QStackedWidget):
    """The match, and behind it each lab that has been opened."""

    switched = Signal()

    def __init__(
        self, play: QWidget, model: MatchModel, editors: EditorArea, storage: Storage
    ) -> None:
        super().__init__()
        self._context = LabContext(model, editors, storage)
        self._labs: dict[str, Lab] = {}
        self._areas = {PLAY: scrolling(play)}
        self.addWidget(self._areas[PLAY])
        self.shown = PLAY
        titles = {key: tr(title) for key, title in model.entry.labs.items()}
        first = {key: titles[key] for key in titles if key == model.entry.provides("FIRST_LAB", "")}
        self.bar = LabBar({**first, PLAY: tr("Play"), **titles})
        self.bar.chosen.connect(self.open)

    @property
    def front(self) -> Lab | None:
        return self._labs.get(self.shown)

    def open(self, key: str) -> Lab | None:
        """Show a lab, or with `PLAY` the match."""
        if key not in self._areas:
            make = provided(self._context.model.entry.id, f"ui.{key}", "LAB") or _shared_lab(key)
            self._labs[key] = lab = make(self._context)
            lab.play_wanted.connect(self.play)
            self._areas[key] = scrolling(lab)
            self.addWidget(self._areas[key])
        self.bar.mark(key)
        if key != self.shown:
            self.shown = key
            self.setCurrentWidget(self._areas[key])
            self.switched.emit()
        return self.front

    def play(self) -> None:
        self.open(PLAY)


def _shared_lab(key: str) -> type[Lab]:
    lab: type[Lab] = import_module(f"desktop_app.ui.labs.{key}").LAB
    return lab
