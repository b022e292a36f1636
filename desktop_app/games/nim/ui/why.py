"""Why, for Nim."""

from desktop_app.core.translation import tr
from desktop_app.games.nim.ui.copycat import CopycatView
from desktop_app.games.nim.ui.secret import SecretView
from desktop_app.ui.editor.pane import CodePane
from desktop_app.ui.match_model import MatchModel
from desktop_app.ui.panels.bot_wins import WinsView
from desktop_app.ui.panels.views import ViewsPanel


class NimPanel(ViewsPanel):
    def __init__(self, model: MatchModel, code: CodePane) -> None:
        super().__init__(model)
        copycat = CopycatView(model, self._hint)
        self.copycat = self.add_view("copycat", tr("One good trick"), copycat)
        about = tr("Perfect never looks ahead. It sees the heaps like this.")
        self.secret = self.add_view("perfect", tr("The secret of Nim"), SecretView(model, about))
        self.add_searches()
        about = tr("Random has no plan. The bundles show if it finds a winning move by luck.")
        self.random = self.add_view("random", tr("Was it lucky?"), SecretView(model, about))
        self.proof = self.add_view("code", tr("Does it miss a win?"), WinsView(self, code))
        self.tools.append(self.proof.tool(tr("Try every position")))

    def _hint(self) -> None:
        self.show_view("perfect")
        self.secret.give_hint()


PANEL = NimPanel
