"""What every Why panel has. A panel's module names its class `PANEL`."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from desktop_app.ui.editor.pane import CodePane
from desktop_app.ui.sitting import Sitting


class Panel(QFrame):
    # Asks the page to show this panel, the board or the editor, if it is out of sight.
    wanted = Signal()
    board_wanted = Signal()
    code_wanted = Signal()

    def __init__(self, sitting: Sitting, code: CodePane) -> None:
        super().__init__()
        self.setProperty("kind", "card")
        self.sitting, self.code = sitting, code
        self.tools: list[QWidget] = []  # Shown beside the Code button while the editor is open.

    def shut(self) -> None:
        """Stop any work in hand."""
