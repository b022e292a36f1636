"""The switch that rigs the table for one seat, and the banner that owns up to it."""

from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QSizePolicy

from desktop_app.core import Seat, move_name
from desktop_app.games import kuhn, monty_hall
from desktop_app.games.repeated import Rounds
from desktop_app.live_match.chair import PERSON, Who, would_peek
from desktop_app.ui.controls import Button, Switch, column, label, row, tip
from desktop_app.ui.sitting import MatchModel
from desktop_app.ui.theme import theme
from desktop_app.words import later, tr

SEARCH = "determinizer"  # Offered in place of a player that would not look.
ABREAST = 860  # The width, at zoom 1, from which the two buttons stand side by side.
CARDS = {"J": later("jack"), "Q": later("queen"), "K": later("king")}


def peeked(sitting: MatchModel) -> Any:
    """The true state while a person with the X-ray is choosing, or else None."""
    match, seat = sitting.match, sitting.entry.x_ray
    if seat is None or match.person_to_move != seat or sitting.looking_at is not None:
        return None
    return match.referee.tickets[seat].turn.view.state


class XRaySwitch(Switch):
    def __init__(self, sitting: MatchModel) -> None:
        hint = tr("Rig the table so that one player sees the secret. Your match waits meanwhile.")
        super().__init__(tr("X-ray"), hint)
        self._sitting = sitting
        self.clicked.connect(self._flip)
        sitting.restarted.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.setChecked(self._sitting.entry.x_ray is not None)

    def _flip(self, on: bool) -> None:
        """It goes to the last built-in player, or failing that to the last seat."""
        seats = self._sitting.match.next_seats
        bots = [seat for seat, who in enumerate(seats) if who.kind == "built-in"]
        self._sitting.rig(max(bots, default=len(seats) - 1) if on else None)


class Banner(QFrame):
    """On show for as long as the table is rigged."""

    def __init__(self, sitting: MatchModel) -> None:
        super().__init__()
        self._sitting = sitting
        self.setProperty("kind", "bad")
        self.headline, self.detail = label(kind="strong", wrap=True), label(wrap=True)
        self.search = Button(tr("Seat Determinizer"), self._seat_the_search)
        self.search.setToolTip(tip(tr("An honest search. Here its one guess is the truth.")))
        hint = tr("Give the X-ray to the other seat. It starts a new match.")
        self.move_over = Button(tr("Move the X-ray"), self._move_over, hint=hint)
        words = column(self.headline, self.detail, gap=2)
        self._buttons = column(self.search, self.move_over, gap=4)
        layout = row(words, self._buttons, margin=8)
        layout.setStretchFactor(words, 1)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()
        sitting.changed.connect(self._refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        ways, wide = QBoxLayout.Direction, self.width() >= theme.px(ABREAST)
        self._buttons.setDirection(ways.LeftToRight if wide else ways.TopToBottom)

    def _refresh(self) -> None:
        sitting, seat = self._sitting, self._sitting.entry.x_ray
        self.setVisible(seat is not None)
        if seat is None:
            return
        who, name = sitting.match.seats[seat], sitting.name(seat)
        blind = not would_peek(sitting.entry, who)
        headline = tr("Rigged! X-ray for {name}.").format(name=name.inline)
        if sitting.entry.id == "nil" and seat == 0:
            detail, blind = tr("Going first, there is no secret to see yet. Move the X-ray!"), False
        elif blind:
            detail = tr("{name} never looks, so nothing changes. Determinizer would look.")
        elif who == PERSON:
            headline += " " + _secret(sitting, seat)
            detail = tr("This match does not count.")
        else:
            detail = tr("{name} sees every secret. This match does not count.")
        detail = detail.replace("{name}", name.title)
        if sitting.entry.id == "rps" and not blind:
            hand = tr("A robot hand in Tokyo always wins this way: it sees your move, then plays.")
            detail = f"{detail} {hand}"
        if (fair := sitting.match.fair_match) is not None and fair.record.plays:
            detail += " " + tr("Your fair match is kept.")
        self.headline.setText(headline)
        self.detail.setText(detail)
        self.setAccessibleName(f"{headline} {detail}")
        self.search.setVisible(blind)
        self.move_over.setVisible(sitting.entry.game.seats == 2)

    def _seat_the_search(self) -> None:
        seats, x_ray = self._sitting.match.next_seats, self._sitting.entry.x_ray
        search = Who("built-in", SEARCH)
        self._sitting.restart([search if seat == x_ray else who for seat, who in enumerate(seats)])

    def _move_over(self) -> None:
        if (seat := self._sitting.entry.x_ray) is not None:
            self._sitting.rig(1 - seat)


def _secret(sitting: MatchModel, seat: Seat) -> str:
    """What a person with the X-ray sees, while it is their move."""
    state, other = peeked(sitting), 1 - seat
    if state is None:
        if sitting.match.seats.count(PERSON) > 1:
            return tr("The secret shows here on their turn.")
        return tr("The secret shows here on your turn.")
    if isinstance(state, monty_hall.Doors):
        return tr("The car is behind door {door}.").format(door=state.car)
    if isinstance(state, kuhn.Hand):
        return tr("Their card is the {card}.").format(card=tr(CARDS[state.cards[other]]))
    move = state.hidden[other] if isinstance(state, Rounds) else state[other]
    return tr("They chose {move}.").format(move=move_name(sitting.entry.fair.game, move))
