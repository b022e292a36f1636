"""Why, in blackjack."""

from desktop_app.ui.panels.moves import MovesPanel
from desktop_app.ui.sitting import Sitting


class BlackjackPanel(MovesPanel):
    def __init__(self, sitting: Sitting, code: object) -> None:
        super().__init__(sitting)


PANEL = BlackjackPanel
