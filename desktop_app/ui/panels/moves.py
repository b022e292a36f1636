"""Why, where only the moves are known: the game so far, move by move."""

from desktop_app.core import move_name
from desktop_app.ui.controls import STRETCH, column, label
from desktop_app.ui.panels.panel import Panel
from desktop_app.ui.sitting import MatchModel
from desktop_app.words import tr

LATEST = 12


class MovesPanel(Panel):
    def __init__(self, sitting: MatchModel) -> None:
        super().__init__(sitting)
        self.moves = label(kind="lead")
        self.setLayout(column(label(tr("The moves"), "heading"), self.moves, STRETCH, margin=12))
        sitting.changed.connect(self._refresh)

    def _refresh(self) -> None:
        line = tr("{number}. {name} plays {move}")
        lines = [
            line.format(
                number=number,
                name=self.sitting.name(play.seat, self.sitting.seats_on_show).title,
                move=move_name(self.sitting.entry.game, play.decision.move),
            )
            for number, play in enumerate(self.sitting.plays_on_show, 1)
        ]
        self.moves.setText("\n".join(lines[-LATEST:]))
