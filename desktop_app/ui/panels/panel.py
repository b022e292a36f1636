"""What every Why panel has. A panel's module names its class `PANEL`, made from the
match model and the code pane.
"""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from desktop_app.ui.match_model import MatchModel


class Panel(QFrame):
    # Asks the page to show this panel, the board or the editor, if it is out of sight.
    wanted = Signal()
    board_wanted = Signal()
    code_wanted = Signal()

    needs_code = False  # Whether it is of no use without the editor and the built-in players.

    def __init__(self, model: MatchModel) -> None:
        super().__init__()
        self.setProperty("kind", "card")
        self.model = model
        self.tools: list[QWidget] = []  # Shown beside the Code button while the editor is open.

    def reset(self) -> None:
        """Go back to what it shows first for these players."""
