"""Why, for tic-tac-toe."""

from desktop_app.core.translation import tr
from desktop_app.games.tic_tac_toe.ui.menace import MenaceView
from desktop_app.games.tic_tac_toe.ui.minimax import MinimaxView
from desktop_app.games.tic_tac_toe.ui.rules import RulesView
from desktop_app.ui.editor.pane import CodePane
from desktop_app.ui.match_model import MatchModel
from desktop_app.ui.panels.bot_proof import ProofView
from desktop_app.ui.panels.views import PlayerView, ViewsPanel


class TicTacToePanel(ViewsPanel):
    def __init__(self, model: MatchModel, code: CodePane) -> None:
        super().__init__(model)
        self.rules = rules = RulesView(self)
        self.minimax = minimax = MinimaxView(model)
        self.menace = menace = MenaceView(model, code)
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
        self.model.annotate = self.minimax.notes if key == "minimax" else None

    def reset(self) -> None:
        self.rules.end_search(None)
        super().reset()


PANEL = TicTacToePanel
