"""The total, and a button for each step."""

from functools import partial

from desktop_app.games.race_to_ten.rules import GAME, STEPS
from desktop_app.ui.boards.board import Board
from desktop_app.ui.controls import STRETCH, Button, column, label, row
from desktop_app.ui.match_model import MatchModel


class RaceBoard(Board):
    def __init__(self, model: MatchModel) -> None:
        super().__init__(model)
        self.total = label(kind="title")
        self.buttons = {step: Button(f"+{step}", partial(model.choose, step)) for step in STEPS}
        self.setLayout(column(self.prompt, self.total, row(*self.buttons.values()), STRETCH))

    def refresh(self) -> None:
        race = self.model.view()
        self.total.setText(str(race.total))
        for step, button in self.buttons.items():
            button.setEnabled(step in GAME.moves(race, race.to_move))


BOARD = RaceBoard
