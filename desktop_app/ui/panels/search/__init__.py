"""Why, for any game that is played by searching."""

from PySide6.QtCore import QSize

from desktop_app.core.translation import tr
from desktop_app.ui.controls import column, scrolling
from desktop_app.ui.drawing import Heading
from desktop_app.ui.editor.pane import CodePane
from desktop_app.ui.match_model import MatchModel
from desktop_app.ui.panels.panel import Panel
from desktop_app.ui.panels.search.view import SearchView
from desktop_app.ui.theme import theme


class SearchPanel(Panel):
    def __init__(self, model: MatchModel, code: CodePane | None) -> None:
        super().__init__(model)
        self.view = SearchView(model)
        title = Heading(tr("Inside the search"))
        self.setLayout(column(title, scrolling(self.view), gap=4, margin=12))
        model.changed.connect(self.view.refresh)
        model.thought.connect(self.view.show_search)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(420), theme.px(560))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(330), theme.px(300))
