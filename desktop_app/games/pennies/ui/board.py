"""The matching-pennies board: the two coins, what each seat needs, and two buttons."""

from PySide6.QtCore import QRectF

from desktop_app.core.repeated import Move, Seen
from desktop_app.core.translation import tr
from desktop_app.games.pennies.rules import MATCHER, MOVES, NAMES, name
from desktop_app.ui.boards.rounds import Hands, RoundsBoard
from desktop_app.ui.drawing import Brush
from desktop_app.ui.match_model import MatchModel
from desktop_app.ui.theme import theme


class Coins(Hands):
    """Under each coin stands what its seat needs, filled in when that is what happened."""

    natural, least = (640, 136), (280, 76)

    def __init__(self, model: MatchModel) -> None:
        super().__init__(model, NAMES)
        self.aims = [
            tr("Wins if they match") if seat == MATCHER else tr("Wins if they differ")
            for seat in (0, 1)
        ]

    def describe(self, first: Move, second: Move) -> str:
        return tr("They match!") if first == second else tr("They differ!")

    def show_round(self, view: Seen) -> None:
        super().show_round(view)
        aims = (f"{self.model.name(seat).title}: {aim}." for seat, aim in enumerate(self.aims))
        self.setAccessibleDescription(" ".join(aims))

    def paint(self, brush: Brush, area: QRectF) -> None:
        model, third = self.model, area.width() / 3
        line = min(theme.px(26), area.height() * 0.28)
        coins = min(third * 0.7 + 4, area.height() - line - 2, theme.px(194))
        top = (area.height() - coins - line - 2) / 2
        super().paint(brush, QRectF(0, top, area.width(), coins))
        result, width = model.shown_result, min(third, theme.px(170))
        for seat, centre in enumerate((third / 2, 2.5 * third)):
            pill = QRectF(centre - width / 2, top + coins + 2, width, line)
            won = result is not None and result.winner == seat
            brush.box(pill, model.colour(seat) if won else model.wash(seat), radius=11)
            ink = theme.colours.on_accent if won else model.colour(seat)
            brush.words(pill.adjusted(4, 0, -4, 0), self.aims[seat], ink, theme.font(14, bold=True))


class PenniesBoard(RoundsBoard):
    def __init__(self, model: MatchModel) -> None:
        super().__init__(model, Coins(model), {move: name(move) for move in MOVES})


BOARD = PenniesBoard
