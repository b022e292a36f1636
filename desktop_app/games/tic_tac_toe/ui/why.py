"""Why, for tic-tac-toe."""

from desktop_app.core.translation import tr
from desktop_app.games.tic_tac_toe.ui.menace import MenaceView
from desktop_app.games.tic_tac_toe.ui.minimax import MinimaxView
from desktop_app.games.tic_tac_toe.ui.rules import RulesView
from desktop_app.ui.editor.pane import CodePane
from desktop_app.ui.match_model import MatchModel
from desktop_app.ui.panels.bot_proof import ProofView
from desktop_app.ui.panels.views import ViewsPanel


class TicTacToePanel(ViewsPanel):
    def __init__(self, model: MatchModel, code: CodePane) -> None:
        super().__init__(model)
        self.rules = self.add_view("rules", tr("The first rule that fits"), RulesView(self))
        self.minimax = self.add_view("minimax", tr("Looking ahead to the end"), MinimaxView(model))
        self.menace = self.add_view("menace", tr("Matchboxes that learn"), MenaceView(model, code))
        self.add_searches()
        self.proof = self.add_view("code", tr("Can your bot be beaten?"), ProofView(self, code))
        self.tools.append(self.proof.tool(tr("Try it in every game")))

    def select(self, key: str) -> None:
        super().select(key)
        self.model.annotate = self.minimax.notes if key == "minimax" else None

    def reset(self) -> None:
        self.rules.end_search(None)
        super().reset()


PANEL = TicTacToePanel
