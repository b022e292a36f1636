"""Why, for Nim."""

from desktop_app.core.translation import tr
from desktop_app.games.nim.ui.copycat import CopycatView
from desktop_app.games.nim.ui.secret import SecretView
from desktop_app.ui.editor.pane import CodePane
from desktop_app.ui.match_model import MatchModel
from desktop_app.ui.panels.bot_wins import WinsView
from desktop_app.ui.panels.views import PlayerView, ViewsPanel


class NimPanel(ViewsPanel):
    def __init__(self, model: MatchModel, code: CodePane) -> None:
        super().__init__(model)
        self.copycat = copycat = CopycatView(model, self._hint)
        about = tr("Perfect never looks ahead. It sees the heaps like this.")
        self.secret = secret = SecretView(model, about)
        about = tr("Random has no plan. The bundles show if it finds a winning move by luck.")
        self.random = random = SecretView(model, about)
        self.proof = proof = WinsView(self, code)
        self.tools.append(proof.tool(tr("Try every position")))
        self.lay_out(
            {
                "copycat": PlayerView(
                    tr("Copycat"), tr("One good trick"), copycat, copycat.refresh
                ),
                "perfect": PlayerView(
                    tr("Perfect"), tr("The secret of Nim"), secret, secret.refresh
                ),
                **self.search_views(),
                "random": PlayerView(tr("Random"), tr("Was it lucky?"), random, random.refresh),
                "code": PlayerView(
                    tr("Your code"), tr("Does it miss a win?"), proof, proof.refresh
                ),
            }
        )

    def _hint(self) -> None:
        self.show_view("perfect")
        self.secret.give_hint()


PANEL = NimPanel
