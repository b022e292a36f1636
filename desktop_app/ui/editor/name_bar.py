"""Asking for a file's name in place."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop_app.core.translation import tr
from desktop_app.ui.controls import ENTER, Button, Offer, clear, column, label, row
from desktop_app.workspace.disk import cause
from desktop_app.workspace.names import file_name


class NameBar(QWidget):
    closed = Signal()

    def __init__(self, ending: str) -> None:
        super().__init__()
        self._ending = ending
        self._accept: Callable[[str], object]
        self._question = label(kind="strong")
        self.name = QLineEdit()
        self.refusal = label(wrap=True)
        self._buttons = row()
        self.setLayout(
            column(self._question, self.name, self.refusal, self._buttons, gap=6, margin=10)
        )
        self.hide()

    def ask(
        self,
        question: str,
        suggestion: str,
        accept: Callable[[str], object],
        others: Sequence[Offer] = (),
    ) -> None:
        """`accept` gets a sound file name, and may refuse it with `ValueError` or `OSError`."""
        self._accept = accept
        self._question.setText(question)
        self.refusal.hide()
        clear(self._buttons)
        self._buttons.addWidget(Button(tr("OK"), self._submit, "primary"))
        for text, action in [(tr("Cancel"), self.dismiss), *others]:
            self._buttons.addWidget(Button(text, action))
        self._buttons.addStretch()
        self.name.setAccessibleName(question)
        self.name.setText(suggestion)
        self.name.selectAll()
        self.show()
        self.name.setFocus()

    def dismiss(self) -> None:
        if not self.isHidden():
            self.hide()
            self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in ENTER:
            self._submit()
        else:
            super().keyPressEvent(event)

    def _submit(self) -> None:
        try:
            self._accept(file_name(self.name.text(), self._ending))
        except (OSError, ValueError) as error:
            self.refusal.setText(cause(error) if isinstance(error, OSError) else str(error))
            self.refusal.show()
        else:
            self.dismiss()
