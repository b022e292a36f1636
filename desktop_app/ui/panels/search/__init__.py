"""Why, for any game that is played by searching."""

from desktop_app.ui.editor.pane import CodePane
from desktop_app.ui.panels.panel import Panel
from desktop_app.ui.sitting import Sitting


class SearchPanel(Panel):
    def __init__(self, sitting: Sitting, code: CodePane) -> None:
        super().__init__(sitting)


PANEL = SearchPanel
