"""The widgets of the code pane, and where they go."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSplitter, QStackedWidget, QWidget

from desktop_app.ui.controls import STRETCH, Button, Notice, Switch, column, frame, label, row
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
        self.history_button = Button(tr("History"), hint=tr("Earlier versions of this file"))
        self.history_button.setCheckable(True)
        self.run_button = Button(tr("Run"), hint=tr("Run the whole file from the top (Ctrl+R)"))
        self.use_button = Button(
            tr("Use in match  F5"), kind="primary", hint=tr("Let this code play the next round")
        )
        self.live_switch = Switch(
            tr("Live"), tr("Put your code into the match each time you stop typing")
        )
        self.pages = QStackedWidget()
        self.editing = QWidget()

    def arrange(self, file_button: Button, name_bar: QWidget, *notices: Notice) -> None:
        header = row(file_button, STRETCH, self.history_button, self.run_button, gap=6, margin=8)
        header.addWidget(self.use_button)
        file_button.setMinimumWidth(look.px(70))
        messages = column(*notices, gap=6)
        messages.setContentsMargins(10, 2, 10, 0)
        footer = row(self.saved_label, STRETCH, self.back_button, self.live_switch)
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
