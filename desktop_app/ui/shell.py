"""The main window: Home, and a tab for each open game."""

import gc
from functools import cache, partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QPaintEvent
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from desktop_app.catalogue import GAMES
from desktop_app.ui.controls import Button, MenuButton, column, frame, label, row, shortcut
from desktop_app.ui.drawing import icon
from desktop_app.ui.focus import FocusRing
from desktop_app.ui.home import Home
from desktop_app.ui.progress import Progress
from desktop_app.ui.storage import Storage, StorageWarning
from desktop_app.ui.tabs import Tabs
from desktop_app.ui.theme import THEME_NAMES, ZOOMS, look
from desktop_app.words import tr

if TYPE_CHECKING:
    from desktop_app.classroom.lessons.model import Lesson
    from desktop_app.ui.page.game_page import GamePage

HOME = "home"


class Shell(QWidget):
    def __init__(self, storage: Storage) -> None:
        look.apply(storage.recall("theme"), storage.recall("zoom"))
        super().__init__()
        self.storage = storage
        self.pages: dict[str, GamePage] = {}  # A tab's page is built when it is first shown.
        self.home = Home(Progress(storage))
        self.home.lesson_chosen.connect(self._open_lesson)
        self.home.shown.connect(self._list_lessons)
        self.home.chosen.connect(self.open_game)
        self.tabs = Tabs()
        self.tabs.add(HOME, tr("Home"), closable=False)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.home)
        self._painted = False
        self.setLayout(column(self._top_bar(), StorageWarning(storage), self._stack, gap=0))
        self.setWindowTitle("Outwit")
        self.setWindowIcon(icon("outwit"))
        FocusRing(self)
        self._bind_keys()
        self._place()
        self._reopen_tabs()

    def open_game(self, game: str) -> "GamePage":
        if game not in self.tabs.keys:
            self.tabs.add(game, tr(GAMES[game].title))
        self.tabs.select(game)
        return self._page(game)

    def close_tab(self, key: str) -> None:
        if key == HOME:
            return
        self.tabs.remove(key)
        if (page := self.pages.pop(key, None)) is not None:
            page.shut()
            self._stack.removeWidget(page)
            page.switches.hide()
            page.switches.deleteLater()
            page.deleteLater()
        self.storage.remember("tabs", self.tabs.keys[1:])

    def _top_bar(self) -> QWidget:
        self.smaller = Button("A−", partial(self._zoom, -1), "quiet", tr("Smaller (Ctrl+−)"))
        self.larger = Button("A+", partial(self._zoom, 1), "quiet", tr("Larger (Ctrl++)"))
        self.smaller.setAccessibleName(tr("Make everything smaller"))
        self.larger.setAccessibleName(tr("Make everything larger"))
        self.themes = MenuButton(tr("Colours"), self._fill_themes, "quiet")
        self._switches = row(margin=0)
        self._switches.setContentsMargins(0, 2, 10, 4)
        looks = (self.themes, self.smaller, self.larger)
        layout = row(label("Outwit", "brand"), self.tabs, self._switches, *looks)
        layout.insertSpacing(1, 16)
        layout.setStretchFactor(self.tabs, 1)
        layout.setContentsMargins(18, 2, 10, 0)
        bar = frame("bar")
        bar.setLayout(layout)
        return bar

    def _bind_keys(self) -> None:
        shortcut(self, ("Ctrl++", "Ctrl+="), partial(self._zoom, 1))
        shortcut(self, ("Ctrl+-",), partial(self._zoom, -1))
        shortcut(self, ("Ctrl+0",), partial(self._dress, None, 1.0))
        shortcut(self, ("Ctrl+W",), lambda: self.close_tab(self.tabs.current))
        shortcut(self, ("Ctrl+Tab", "Ctrl+PgDown"), partial(self.tabs.move_on, 1))
        shortcut(self, ("Ctrl+Shift+Tab", "Ctrl+PgUp"), partial(self.tabs.move_on, -1))

    def _place(self) -> None:
        screen = self.screen().availableGeometry()
        self.resize(min(1366, screen.width()), min(728, screen.height()))
        geometry = self.storage.recall("window")
        if isinstance(geometry, str) and self.restoreGeometry(
            QByteArray.fromBase64(geometry.encode())
        ):
            return
        if screen.width() <= 1440:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _reopen_tabs(self) -> None:
        remembered = self.storage.recall("tabs")
        for game in remembered if isinstance(remembered, list) else ():
            if isinstance(game, str) and game in GAMES and game not in self.tabs.keys:
                self.tabs.add(game, tr(GAMES[game].title))
        self._last_tab = self.storage.recall("tab")
        self.tabs.chosen.connect(self._show)
        self.tabs.closing.connect(self.close_tab)
        self.home.play_now.setFocus()

    def _page(self, game: str) -> "GamePage":
        if game not in self.pages:
            _load_pages()
            from desktop_app.ui.page.game_page import GamePage

            self.pages[game] = GamePage(GAMES[game], self.storage)
            self._stack.addWidget(self.pages[game])
            self._switches.addWidget(self.pages[game].switches)
        return self.pages[game]

    def _show(self, key: str) -> None:
        page = self.home if key == HOME else self._page(key)
        self._stack.setCurrentWidget(page)
        for each in self.pages.values():
            each.switches.setVisible(each is page)
        if not self.tabs.hasFocus():
            page.setFocus()
        self.storage.remember("tabs", self.tabs.keys[1:])
        self.storage.remember("tab", key)

    def _open_lesson(self, lesson: "Lesson") -> None:
        self.open_game(lesson.game).open_lesson(lesson)

    def _list_lessons(self) -> None:
        if self._painted:
            from desktop_app.ui.lesson.index import library_of

            self.home.show_lessons(library_of(self.storage).lessons)

    def _fill_themes(self, menu: QMenu) -> None:
        for theme, name in THEME_NAMES.items():
            action = menu.addAction(tr(name), partial(self._dress, theme, None))
            action.setCheckable(True)
            action.setChecked(theme == look.theme)

    def _zoom(self, steps: int) -> None:
        place = ZOOMS.index(look.zoom) + steps
        if 0 <= place < len(ZOOMS):
            self._dress(None, ZOOMS[place])

    def _dress(self, theme: str | None, zoom: float | None) -> None:
        look.apply(theme, zoom)
        self.storage.remember("theme", look.theme)
        self.storage.remember("zoom", look.zoom)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(30, self, self._after_first_paint)

    def _after_first_paint(self) -> None:
        self._list_lessons()
        QTimer.singleShot(30, self, self._get_pages_ready)

    def _get_pages_ready(self) -> None:
        _load_pages()
        if self.tabs.current == HOME and self._last_tab in self.tabs.keys:
            self.tabs.select(self._last_tab)

    def closeEvent(self, event: QCloseEvent) -> None:
        from desktop_app.runner.spare import drop_spare

        self.storage.remember("window", bytes(self.saveGeometry().toBase64().data()).decode())
        for page in self.pages.values():
            page.shut()
        self.storage.flush()
        drop_spare()


@cache
def _load_pages() -> None:
    """Import the charts and the editor, which take longer than all the rest of start-up."""
    import_module("desktop_app.ui.page.game_page")
    # Walking these modules' objects in every full collection would stall the window.
    gc.freeze()
