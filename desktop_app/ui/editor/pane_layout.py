"""The widgets of the code pane, and where they go."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSplitter, QStackedWidget, QWidget

from desktop_app.ui.controls import (
    STRETCH,
    Button,
    MenuButton,
    Notice,
    Switch,
    column,
    frame,
    label,
    row,
    tip,
)
from desktop_app.ui.editor.console import Console
from desktop_app.ui.editor.find import FindBar
from desktop_app.ui.editor.history_view import HistoryView
from desktop_app.ui.editor.text import CodeEdit
from desktop_app.ui.theme import look
from desktop_app.words import tr


class PaneLayout(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("kind", "card")
        self.editor = CodeEdit()
        self.find_bar = FindBar(self.editor)
        self.history_view = HistoryView()
        self.console = Console()
        self.saved_label = label(kind="small")
        self.back_button = Button(tr("Back to your code"), kind="quiet")
        self.history_button = Button(
            tr("History"), kind="quiet", hint=tr("Earlier versions of this file")
        )
        self.run_button = Button(tr("Run"), hint=tr("Run the whole file from the top (Ctrl+R)"))
        self.use_button = Button(
            tr("Use in match  F5"), kind="primary", hint=tr("Let this code play the next round")
        )
        self.live_switch = Switch(
            tr("Live"), tr("Put your code into the match each time you stop typing")
        )
        self.pages = QStackedWidget()
        self.editing = QWidget()
        self._name = ""

    def arrange(self, file_button: MenuButton, name_bar: QWidget, *notices: Notice) -> None:
        self.file_button = file_button
        header = row(self.file_button, STRETCH, self.run_button, self.use_button, gap=6, margin=8)
        self.file_button.setMinimumWidth(look.px(70))
        messages = column(*notices, gap=6)
        messages.setContentsMargins(10, 2, 10, 0)
        footer = row(self.saved_label, STRETCH, self.back_button, self.history_button)
        footer.addWidget(self.live_switch)
        footer.setContentsMargins(14, 3, 10, 3)
        editing = column(self.editor, self.find_bar, messages, footer, frame("rule"), gap=0)
        editing.setStretch(0, 1)
        above = QWidget()
        above.setLayout(editing)
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        splitter.addWidget(above)
        splitter.addWidget(self.console)
        splitter.setStretchFactor(0, 3)
        splitter.setStretchFactor(1, 1)
        splitter.setSizes([look.px(450), look.px(140)])
        self.editing.setLayout(column(splitter))
        self.pages.addWidget(self.editing)
        self.pages.addWidget(self.history_view)
        whole = column(header, frame("rule"), name_bar, self.pages, gap=0)
        whole.setStretch(3, 1)
        self.setLayout(whole)
        look.changed.connect(self._fit_name)

    def show_name(self, path: Path) -> None:
        self._name = path.name
        self.file_button.setToolTip(tip(str(path)))
        self.file_button.setAccessibleName(tr("File menu: {name}").format(name=path.name))
        self._fit_name()

    def show_running(self, running: bool) -> None:
        self.run_button.setText(tr("Stop") if running else tr("Run"))
        self._fit_name()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_name()

    def _fit_name(self) -> None:
        buttons = self.run_button.sizeHint().width() + self.use_button.sizeHint().width()
        room = self.width() - buttons - look.px(76)
        letters = self.file_button.fontMetrics()
        self.file_button.show_text(
            letters.elidedText(self._name, Qt.TextElideMode.ElideMiddle, room)
        )
