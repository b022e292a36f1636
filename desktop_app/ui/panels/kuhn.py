"""Why, for Kuhn poker."""

from PySide6.QtCore import QRectF

from desktop_app.games.kuhn import Hand, Held
from desktop_app.match.record import Play
from desktop_app.ui.boards.kuhn import NAMES, called
from desktop_app.ui.boards.marks import mark_colours
from desktop_app.ui.boards.playing_cards import draw_card
from desktop_app.ui.drawing import Brush
from desktop_app.ui.panels.secret_turns import SecretPanel
from desktop_app.words import tr


class KuhnPanel(SecretPanel):
    def draw_world(self, brush: Brush, area: QRectF, world: Hand) -> None:
        half = area.width() / 2
        for seat, colour in enumerate(mark_colours(self.sitting)):
            card = QRectF(area.left() + seat * half, area.top(), half - 2, area.height())
            draw_card(brush, card, world.cards[seat], colour)

    def describe(self, world: Hand) -> str:
        other = 1 - self.sitting.view().seat
        name = self.sitting.name(other).title
        return tr("{name} has the {card}").format(name=name, card=world.cards[other])

    def name_move(self, play: Play, move: str) -> str:
        return tr(NAMES[called(play.before.actions, move)])

    def in_doubt(self, view: Held) -> tuple[Held, str]:
        words = tr("The deal makes these equally likely. A bet is a clue, but may be a bluff!")
        return view, words


PANEL = KuhnPanel
