"""The blackjack board: the table, Hit and Stand, and the choice of deck."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from desktop_app.core.translation import later, tr
from desktop_app.games.blackjack.rules import HIT, STAND
from desktop_app.games.blackjack.ui.cards import BlackjackCards, SeenCards
from desktop_app.match.live.match import LiveMatch
from desktop_app.ui.boards.board import Board
from desktop_app.ui.boards.rounds import MoveButton
from desktop_app.ui.controls import column, row
from desktop_app.ui.match_model import MatchModel
from desktop_app.ui.panels.chip import Chip
from desktop_app.ui.theme import theme

NAMES = {HIT: later("Hit"), STAND: later("Stand")}
KEYS = {"H": HIT, "S": STAND}
DEAL_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
ONE_DECK, INFINITE = "one deck", "infinite"


class BlackjackBoard(Board):
    def __init__(self, model: MatchModel) -> None:
        super().__init__(model)
        self.felt, self.seen = BlackjackCards(model), SeenCards()
        hints = {HIT: tr("take a card · H"), STAND: tr("stop here · S")}
        self.buttons = {
            move: MoveButton(model, move, tr(name), f"blackjack-{move}", hints[move])
            for move, name in NAMES.items()
        }
        decks = {
            ONE_DECK: (tr("One deck"), tr("Used cards stay out until the next shuffle.")),
            INFINITE: (tr("Infinite deck"), tr("Every card has the same odds every time.")),
        }
        warning = tr("Changing the deck starts a new match.")
        self.decks = {
            deck: Chip(title, partial(self._use, deck), f"{hint} {warning}")
            for deck, (title, hint) in decks.items()
        }
        self.extras = list(self.decks.values())
        self._buttons = QWidget()
        self._buttons.setLayout(row(*self.buttons.values(), gap=12))
        layout = column(self.felt, self.seen, self.prompt, self._buttons, gap=6)
        layout.setStretchFactor(self.felt, 1)
        self.setLayout(layout)

    @property
    def _deck(self) -> str:
        return INFINITE if self.model.view().unseen is None else ONE_DECK

    @property
    def _choosing(self) -> bool:
        return self.model.replay is None and self.model.match.person_to_move is not None

    def refresh(self) -> None:
        view, match = self.model.view(), self.model.match
        self.felt.show_view(view)
        self.seen.show_view(view)
        for deck, chip in self.decks.items():
            chip.setChecked(deck == self._deck)
        if not self._choosing and any(button.hasFocus() for button in self.buttons.values()):
            self.setFocus()  # Or Qt would pass it on, and Space would press whatever came next.
        self._buttons.setMaximumHeight(theme.px(60))
        self._buttons.setVisible(match.by_hand)
        self._buttons.setEnabled(self._choosing)

    def _use(self, deck: str) -> None:
        if deck != self._deck:
            self.model.vary(deck)
        self.refresh()

    def press(self, key: str) -> None:
        if key in KEYS and self._choosing:
            self.model.choose(KEYS[key])
        elif key in (" ", "\r"):
            self._deal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in DEAL_KEYS:
            event.ignore()
        elif not event.isAutoRepeat():
            self._deal()

    def _deal(self) -> None:
        match = self.model.match
        if match.by_hand and match.referee.over and self.model.replay is None:
            self.model.do(LiveMatch.new_game)


BOARD = BlackjackBoard
