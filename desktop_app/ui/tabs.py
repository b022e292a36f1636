"""A row of tabs, each known by a key."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QTabBar

from desktop_app.ui.controls import Button, literal
from desktop_app.ui.drawing import icon
from desktop_app.ui.theme import look
from desktop_app.words import tr


class Tabs(QTabBar):
    chosen = Signal(str)
    closing = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.keys: list[str] = []
        self.setExpanding(False)
        self.setDrawBase(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.currentChanged.connect(self._announce)
        look.changed.connect(self._restyle)

    @property
    def current(self) -> str:
        return self.keys[self.currentIndex()]

    def add(self, key: str, title: str, *, closable: bool = True) -> None:
        self.keys.append(key)
        place = self.addTab(literal(title))
        if closable:
            cross = Button("", partial(self.closing.emit, key), "cross", tr("Close (Ctrl+W)"))
            cross.setAccessibleName(tr("Close {tab}").format(tab=title))
            self._dress(cross)
            self.setTabButton(place, QTabBar.ButtonPosition.RightSide, cross)

    def remove(self, key: str) -> None:
        place = self.keys.index(key)
        del self.keys[place]
        self.removeTab(place)

    def select(self, key: str) -> None:
        self.setCurrentIndex(self.keys.index(key))

    def move_on(self, steps: int) -> None:
        self.setCurrentIndex((self.currentIndex() + steps) % self.count())

    def _announce(self, place: int) -> None:
        if place >= 0:
            self.chosen.emit(self.keys[place])

    def _restyle(self) -> None:
        for cross in self.findChildren(Button):
            self._dress(cross)
        self.setElideMode(self.elideMode())  # The one public way to have the tabs measured again.
        self.updateGeometry()

    def _dress(self, cross: Button) -> None:
        cross.setIcon(icon("close", look.colours.muted))
        cross.setIconSize(QSize(look.px(13), look.px(13)))
        cross.setFixedSize(look.px(20), look.px(20))
