"""Making and renaming variables, in place."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop_app.blocks import editing
from desktop_app.blocks.editing import Place
from desktop_app.core.translation import tr
from desktop_app.ui.blocks.draft import ProgramDraft
from desktop_app.ui.controls import Button, row
from desktop_app.ui.field import InPlaceField

LONGEST_NAME = 60


class Naming(QWidget):
    """The "Make a variable" button, which turns into a field for the name."""

    named = Signal(str)

    def __init__(self, draft: ProgramDraft, canvas: QWidget) -> None:
        super().__init__()
        self._draft, self._canvas = draft, canvas
        self._is_asking = False
        self._old: str | None = None
        self._slot: Place | None = None
        self.button = Button(tr("Make a variable"), self.make)
        self.field = InPlaceField(self, {})
        self.field.setMaxLength(LONGEST_NAME)
        self.field.setPlaceholderText(tr("Name, then Enter"))
        self.field.entered.connect(self._accept)
        self.field.escaped.connect(self._close)
        self.field.left.connect(self._leave)
        draft.changed.connect(self._close)
        self.setLayout(row(self.button, self.field))

    def make(self, slot: Place | None = None) -> None:
        """Ask for a new variable's name, and pick it in `slot`."""
        self._ask(None, slot, tr("Name of the new variable"))

    def rename(self, name: str) -> None:
        self._ask(name, None, tr("New name for {name}").format(name=name))

    def _ask(self, old: str | None, slot: Place | None, title: str) -> None:
        self._is_asking, self._old, self._slot = True, old, slot
        self.field.setAccessibleName(title)
        self.field.setText(old or "")
        self.field.selectAll()
        self.field.show()
        self.field.setFocus()
        self.button.hide()

    def _accept(self) -> None:
        draft, name = self._draft, " ".join(self.field.text().split())
        with draft.explaining():
            if self._old is None:
                program = editing.add_variable(draft.program, name)
            else:
                program = editing.rename_variable(draft.program, self._old, name)
            if self._slot is not None:
                program = editing.replace(program, self._slot, name)
            self._close()
            draft.commit(program)
            self.named.emit(name)

    def _leave(self) -> None:
        """A name that was typed counts, even without Enter."""
        if self._is_asking and self.field.text().strip():
            self._accept()
        self._close()

    def _close(self) -> None:
        if self._is_asking:
            self._is_asking = False
            if self.window().focusWidget() is self.field:
                self._canvas.setFocus()
            self.field.hide()
            self.button.show()
