"""Why, for tic-tac-toe."""

from desktop_app.ui.editor.pane import CodePane
from desktop_app.ui.panels.bot_proof import ProofView
from desktop_app.ui.panels.tic_tac_toe.menace import MenaceView
from desktop_app.ui.panels.tic_tac_toe.minimax import MinimaxView
from desktop_app.ui.panels.tic_tac_toe.rules import RulesView
from desktop_app.ui.panels.views import PlayerView, ViewsPanel
from desktop_app.ui.sitting import MatchModel
from desktop_app.words import tr


class TicTacToePanel(ViewsPanel):
    def __init__(self, sitting: MatchModel, code: CodePane) -> None:
        super().__init__(sitting)
        self.rules = rules = RulesView(self)
        self.minimax = minimax = MinimaxView(sitting)
        self.menace = menace = MenaceView(sitting, code)
        self.proof = proof = ProofView(self, code)
        self.tools.append(proof.tool(tr("Try it in every game")))
        self.lay_out(
            {
                "rules": PlayerView(
                    tr("Rules"), tr("The first rule that fits"), rules, rules.refresh
                ),
                "minimax": PlayerView(
                    tr("Minimax"), tr("Looking ahead to the end"), minimax, minimax.refresh
                ),
                "menace": PlayerView(
                    tr("MENACE"), tr("Matchboxes that learn"), menace, menace.refresh
                ),
                **self.search_views(),
                "code": PlayerView(
                    tr("Your code"), tr("Can your bot be beaten?"), proof, proof.refresh
                ),
            }
        )

    def select(self, key: str) -> None:
        super().select(key)
        self.sitting.annotate = self.minimax.notes if key == "minimax" else None

    def reset(self) -> None:
        self.rules.end_search(None)
        super().reset()

    def shut(self) -> None:
        self.rules.search.work.stop()
        self.proof.work.stop()
        super().shut()


PANEL = TicTacToePanel
