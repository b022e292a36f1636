"""Why, for any game that is played by searching."""

from desktop_app.core.translation import tr
from desktop_app.ui.controls import column, scrolling
from desktop_app.ui.drawing import Heading
from desktop_app.ui.editor.pane import CodePane
from desktop_app.ui.match_model import MatchModel
from desktop_app.ui.panels.panel import Panel
from desktop_app.ui.panels.search.view import SearchView


class SearchPanel(Panel):
    natural, least = (420, 560), (330, 300)

    def __init__(self, model: MatchModel, code: CodePane | None) -> None:
        super().__init__(model)
        self.view = SearchView(model)
        title = Heading(tr("Inside the search"))
        self.setLayout(column(title, scrolling(self.view), gap=4, margin=12))
        model.changed.connect(self.view.refresh)
        model.thought.connect(self.view.show_search)
