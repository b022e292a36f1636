"""What every Why panel has. A panel's module names its class `PANEL`, made from the
match model and the code pane.
"""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QFrame, QWidget

from desktop_app.ui.match_model import MatchModel
from desktop_app.ui.theme import theme


class Panel(QFrame):
    # Asks the page to show this panel, the board or the editor, if it is out of sight.
    wanted = Signal()
    board_wanted = Signal()
    code_wanted = Signal()

    needs_code = False  # Whether it is of no use without the editor and the built-in players.
    # The size that it wants and the least that will do, at zoom 1, if not its layout's.
    natural: tuple[int, int] | None = None
    least: tuple[int, int] | None = None
    # Its height at zoom 1 while only bots play, whatever the move, so that the chart keeps still.
    steady_height = 0

    def __init__(self, model: MatchModel) -> None:
        super().__init__()
        self.setProperty("kind", "card")
        self.model = model
        self.tools: list[QWidget] = []  # Shown beside the Code button while the editor is open.

    def sizeHint(self) -> QSize:
        size = QSize(*map(theme.px, self.natural)) if self.natural else super().sizeHint()
        if self.steady_height and not self.model.match.by_hand:
            size.setHeight(max(theme.px(self.steady_height), self.minimumSizeHint().height()))
        return size

    def minimumSizeHint(self) -> QSize:
        return QSize(*map(theme.px, self.least)) if self.least else super().minimumSizeHint()

    def reset(self) -> None:
        """Go back to what it shows first for these players."""


class PlayerView(QWidget):
    """One player's thinking, for a panel to show and to keep up to date."""

    def __init__(self, model: MatchModel) -> None:
        super().__init__()
        self.model = model

    def refresh(self) -> None:
        raise NotImplementedError
