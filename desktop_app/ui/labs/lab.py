"""What every lab has. A lab's module names its class `LAB`, which is made when first opened."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from desktop_app.ui.match_model import MatchModel
from desktop_app.ui.page.editor_area import EditorArea
from desktop_app.ui.storage import Storage


class Lab(QFrame):
    """Takes the place of the board and its panels. The lesson and the editor stay beside it."""

    play_wanted = Signal()  # Asks the page to go back to the board.

    def __init__(self, model: MatchModel, editors: EditorArea, storage: Storage) -> None:
        super().__init__()
        self.setProperty("kind", "card")
        self.model, self.editors, self.storage = model, editors, storage

    def bring_up(self, name: str) -> None:
        """A lesson asks for one of the things that this lab can show."""

    def press(self, key: str) -> None:
        """A letter or digit was typed, outside the editor."""

    def shut(self) -> None:
        """Stop any work in hand."""
