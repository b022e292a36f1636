"""One question about a table, answered at once if the table is small and in a process if not."""

from collections.abc import Callable, Generator
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop_app.core.payoff_table import PayoffTable, to_data
from desktop_app.core.steps import finish
from desktop_app.core.translation import tr
from desktop_app.sandbox.background import Worker
from desktop_app.ui.closing import stop_on_close
from desktop_app.ui.controls import Notice, column
from desktop_app.ui.long_work import LongWork

SMALL = 9  # Strategies, counting both players'.
HUGE = 40  # Above this, a new process answers sooner than the old one ends its step.


class Job(QWidget):
    """Shows progress and Stop. Asking again drops the question before."""

    answered = Signal(object)

    def __init__(self, work: Callable[..., Generator[Any, None, Any]], words: str) -> None:
        super().__init__()
        self._work, self._words = work, words
        self._worker = Worker(f"{work.__module__}:{work.__name__}")
        stop_on_close(self, self._worker.close)
        self._question: object = None
        self._size = 0
        self.progress, self._notice = LongWork(), Notice()
        self.progress.finished.connect(self._answer)
        self.progress.stopped.connect(self._offer_again)
        self.setLayout(column(self.progress, self._notice))
        self.hide()

    def ask(self, table: PayoffTable) -> None:
        if self.progress.working and self._size > HUGE:
            self._worker.close()
        self._size = sum(table.size)
        self.progress.stop()
        self._question = to_data(table)
        if self._size > SMALL:
            self._start()
        else:
            self._answer(finish(self._work(self._question)))

    def _start(self) -> None:
        self._notice.hide()
        self.progress.start(self._worker.run(self._question), self._words)
        self.show()

    def _answer(self, answer: object) -> None:
        self.hide()
        self.answered.emit(answer)

    def _offer_again(self) -> None:
        self._worker.close()
        detail = tr("Each extra strategy makes a table much slower to solve.")
        again = tr("Start again"), self._start
        self._notice.say("info", tr("Stopped before the answer was ready."), detail, [again])
