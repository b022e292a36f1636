"""The game page: who plays whom, the board, Why, the chart and the code."""

from functools import partial
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QSplitter, QWidget

from desktop_app.catalogue import Entry
from desktop_app.classroom.settings import load_settings
from desktop_app.ui.boards.board import Board
from desktop_app.ui.controls import STRETCH, Button, column, frame, row, scrolling, shortcut
from desktop_app.ui.editor.pane import CodePane
from desktop_app.ui.page.coach import Coach
from desktop_app.ui.page.game_bar import GameBar
from desktop_app.ui.page.keeper import Keeper, last_match
from desktop_app.ui.page.score import Score, Strip
from desktop_app.ui.page.seat_bar import SeatBar
from desktop_app.ui.page.stage import GAP, Stage
from desktop_app.ui.page.transport import Transport
from desktop_app.ui.panels.chart import Chart
from desktop_app.ui.panels.panel import Panel
from desktop_app.ui.sitting import Sitting
from desktop_app.ui.storage import Storage
from desktop_app.words import tr


class GamePage(QWidget):
    def __init__(self, entry: Entry, storage: Storage) -> None:
        super().__init__()
        self._storage, self._code_key = storage, f"code open in {entry.id}"
        settings = load_settings()
        limits = settings.limits
        self.sitting = sitting = Sitting(last_match(entry, storage, limits), limits, self)
        self.code = CodePane(storage, entry.id, entry.signature, entry.modules, limits)
        self._coach, self._keeper = Coach(sitting, self.code), Keeper(sitting, storage)
        self.seat_bar = SeatBar(sitting, self.code.files)
        self.code_button = Button(tr("Code"), self._toggle_code, hint=tr("Write a bot (Ctrl+E)"))
        self.code_button.setCheckable(True)
        self.score = Score(sitting)
        self.board: Board = import_module(f"desktop_app.ui.boards.{entry.board}").BOARD(sitting)
        self.transport, self.strip = Transport(sitting, wide=entry.game.repeated), Strip(sitting)
        self.game_bar = GameBar(sitting, self.board.extras)
        panel = import_module(f"desktop_app.ui.panels.{entry.panel}").PANEL
        self.why: Panel = panel(sitting, self.code)
        self.chart = Chart(sitting)
        self.stage = Stage(self._board_card(), self.board.room, self.why, self.chart)
        self.why.wanted.connect(partial(self.stage.bring_up, "why"))
        self.why.board_wanted.connect(partial(self.stage.bring_up, "board"))
        self.why.code_wanted.connect(self.show_code)
        self._lay_out()
        self.setFocusProxy(self.board)
        self.code.editor.way_out = self.board
        shortcut(self, ("F5",), self._use_code)
        shortcut(self, ("Ctrl+R",), self._run_code)
        shortcut(self, ("Ctrl+E",), self.code_button.click)
        self._coach.needs_editor.connect(self.show_code)
        sitting.restarted.connect(self._leave_editor)
        self.show_code(storage.recall(self._code_key) is True)
        self._coach.seat_code()
        if settings.complaint:
            self.code.show_status(settings.complaint)
        sitting.poke()

    def play_file(self, file: Path) -> None:
        """Put a file in the editor and in the match."""
        self.show_code()
        if self.code.open_file(file):
            self.code.use()
            self.board.setFocus()

    def show_code(self, shown: bool = True) -> None:
        self.code.setVisible(shown)
        self.code_button.setChecked(shown)
        for tool in self.why.tools:
            tool.setVisible(shown)
        self._storage.remember(self._code_key, shown)
        if shown:
            self._coach.get_ready()

    def shut(self) -> None:
        """Save everything, and stop every timer and child."""
        self._keeper.save()
        self._coach.shut()
        self.why.shut()
        self.code.shut()
        self.sitting.shut()

    def _board_card(self) -> QWidget:
        card = frame()
        layout = column(
            self.score, self.board, self.game_bar, self.transport, self.strip, gap=6, margin=12
        )
        layout.setStretchFactor(self.board, 1)
        card.setLayout(layout)
        card.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        card.setFocusProxy(self.board)
        return card

    def _lay_out(self) -> None:
        game = QWidget()
        game.setLayout(
            column(
                row(self.seat_bar, STRETCH, *self.why.tools, self.code_button), self.stage, gap=GAP
            )
        )
        splitter = QSplitter(childrenCollapsible=False, handleWidth=GAP)
        for part, share in ((scrolling(game), 63), (self.code, 37)):
            splitter.addWidget(part)
            splitter.setStretchFactor(splitter.count() - 1, share)
        splitter.setSizes([630, 370])
        self.setLayout(row(splitter, margin=12))

    def _toggle_code(self) -> None:
        self.show_code(self.code.isHidden())
        if self.code.isHidden():
            self.board.setFocus()
        else:
            self.code.focus_editor()

    def _leave_editor(self) -> None:
        """A student who starts a match expects R, P and S to play, not to land in the code."""
        if self.code.isAncestorOf(self.focusWidget()):
            self.board.setFocus()

    def _use_code(self) -> None:
        self.show_code()
        self.code.use()

    def _run_code(self) -> None:
        self.show_code()
        self.code.run()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that no control wanted are game keys, unless they come from the editor's side."""
        held = event.modifiers() & (
            Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        )
        if held or event.isAutoRepeat() or self.code.isAncestorOf(self.focusWidget()):
            event.ignore()
        elif event.key() == Qt.Key.Key_Escape:
            self.sitting.look_at(None)
        elif not self.game_bar.press(event.text().upper()):
            self.board.press(event.text().upper())

    def hideEvent(self, event: QHideEvent) -> None:
        """Bots do not race on behind another tab."""
        if not event.spontaneous() and self.sitting.match.running:
            self.sitting.match.pause()
            self.sitting.changed.emit()
