"""The student's bot as a lab tries it: which version ran, and showing its fault in the editor."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from desktop_app.core.student_code import Problem, Source
from desktop_app.core.translation import tr
from desktop_app.ui.labs.lab import Lab

POLL_MS = 400


class EditorBot(QObject):
    # Typing, blocks, History and other programs can all change which bot is in the editor,
    # so this is sent again and again while the lab is on show.
    polled = Signal()

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._lab, self._editors = lab, lab.editors
        self.source: Source | None = None  # The version in the latest run, if it had one.
        self._unshown: tuple[Problem, str] | None = None
        self._marked = False
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self.polled)
        lab.entered.connect(self._entered)
        lab.exited.connect(self._timer.stop)

    @property
    def file(self) -> str:
        """The name of the bot that is in the editor now."""
        return Path(self._editors.bot().name).name

    @property
    def stale(self) -> bool:
        return self.source is not None and self.source != self._editors.bot()

    def sentence(self) -> str:
        """Which file Start would try, and whether the latest run was of other code."""
        if self.stale:
            words = tr("The code has changed since this run. Press Start to try {file}.")
        else:
            words = tr("Your bot is {file}.")
        return words.format(file=self.file)

    def take(self) -> Source:
        """The bot in the editor, for a new run."""
        self.forget()
        self.source = self._editors.bot()
        return self.source

    def forget(self) -> None:
        """Drop the latest run, and take its fault out of the editor."""
        if self.source and self._marked:
            self._editors.pane_for(self.source.name).clear_status()
        self.source, self._unshown, self._marked = None, None, False

    def show_printed(self, label: str, lines: Sequence[str]) -> None:
        if self.source and lines:
            self._editors.pane_for(self.source.name).add_printed(label, lines)

    def show_fault(self, problem: Problem, when: str) -> None:
        """Open the editor at the fault. If the student is elsewhere, that waits for them."""
        self._unshown = problem, when
        if self._lab.isVisible():
            self._mark()

    def _entered(self) -> None:
        self.polled.emit()
        self._timer.start()
        if self._unshown:
            QTimer.singleShot(0, self, self._mark)

    def _mark(self) -> None:
        if (fault := self._unshown) and (source := self.source):
            self._unshown, self._marked = None, True
            self._editors.show_file(source.name)
            self._editors.pane_for(source.name).show_problem(source, *fault)
