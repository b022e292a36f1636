"""Why: the reason for the last move that had one."""

from desktop_app.core.translation import tr
from desktop_app.ui.controls import STRETCH, column, label
from desktop_app.ui.match_model import MatchModel
from desktop_app.ui.panels.panel import Panel


class RacePanel(Panel):
    def __init__(self, model: MatchModel, code: object) -> None:
        super().__init__(model)
        self.reason = label(wrap=True)
        self.setLayout(column(self.reason, STRETCH, margin=12))
        model.changed.connect(self._refresh)

    def _refresh(self) -> None:
        words = tr("Make a move.")
        for play in self.model.plays_on_show:
            if why := play.decision.why:
                words = why.told(*(self.model.name(s).title for s in (play.seat, 1 - play.seat)))
        self.reason.setText(words)


PANEL = RacePanel
