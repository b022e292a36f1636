"""Why, for Nim."""

from desktop_app.ui.editor.pane import CodePane
from desktop_app.ui.panels.bot_wins import WinsView
from desktop_app.ui.panels.nim.copycat import CopycatView
from desktop_app.ui.panels.nim.secret import SecretView
from desktop_app.ui.panels.views import PlayerView, ViewsPanel
from desktop_app.ui.sitting import MatchModel
from desktop_app.words import tr


class NimPanel(ViewsPanel):
    def __init__(self, sitting: MatchModel, code: CodePane) -> None:
        super().__init__(sitting)
        self.copycat = copycat = CopycatView(sitting, self._hint)
        about = tr("Perfect never looks ahead. It sees the heaps like this.")
        self.secret = secret = SecretView(sitting, about)
        about = tr("Random has no plan. The bundles show if it finds a winning move by luck.")
        self.random = random = SecretView(sitting, about)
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

    def shut(self) -> None:
        self.proof.work.stop()
        super().shut()

    def _hint(self) -> None:
        self.show_view("perfect")
        self.secret.give_hint()


PANEL = NimPanel
