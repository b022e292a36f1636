"""The menus that choose whose play to test and, for a bot, against whom and for how long."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QWidget

from desktop_app.core.translation import tr
from desktop_app.match.live.seat import PERSON
from desktop_app.ui.controls import STRETCH, Button, MenuButton, label, literal, row
from desktop_app.ui.labs.randomness import sources
from desktop_app.ui.labs.randomness.wording import rounds_in_words
from desktop_app.ui.match_model import MatchModel

LENGTHS = (30, 100, 300, 1000, 10_000)


class Subject(NamedTuple):
    kind: str
    which: int | str = ""  # A seat, or a built-in player's name.


HAND, LOG, CODE, GROUP = Subject("hand"), Subject("log"), Subject("code"), Subject("group")
SEAT, BOT = "seat", "bot"


class Chooser(QObject):
    """Its owner places `who` and `terms`."""

    chosen = Signal()

    def __init__(self, model: MatchModel, subject: Subject, parent: QObject) -> None:
        super().__init__(parent)
        self.model, self._entry = model, model.entry.fair
        self.subject, self.opponent, self.rounds = subject, "random", 300
        self.who = MenuButton("", self._fill_subjects)
        self.against = MenuButton("", self._fill_opponents)
        self.length = MenuButton("", self._fill_lengths)
        again = Button(tr("Again"), self.chosen.emit)
        self.terms = QWidget()
        self.terms.setLayout(row(label(tr("against")), self.against, self.length, again, STRETCH))

    @property
    def on_trial(self) -> bool:
        """Whether the subject needs a match played for the purpose."""
        return self.subject.kind in (BOT, CODE.kind)

    def choose(self, subject: Subject) -> None:
        self.subject = subject
        self.chosen.emit()

    def show_choice(self) -> None:
        for button, name, words in (
            (self.who, tr("Who to test"), self._title(self.subject)),
            (self.against, tr("Opponent"), self.bot_title(self.opponent)),
            (self.length, tr("Length"), rounds_in_words(self.rounds)),
        ):
            button.show_text(words)
            button.setAccessibleName(f"{name}: {words}")
        self.terms.setVisible(self.on_trial)

    def _title(self, subject: Subject) -> str:
        if subject.kind == BOT:
            return self.bot_title(str(subject.which))
        if subject.kind == SEAT:
            return tr("{name}, this match").format(name=self.model.name(int(subject.which)).title)
        return {
            HAND: tr("You, this match"),
            LOG: tr("You, all your matches"),
            CODE: tr("The code in the editor"),
            GROUP: tr("A group of six"),
        }[subject]

    def bot_title(self, name: str) -> str:
        return tr(self._entry.built_in(name).title)

    def _fill_subjects(self, menu: QMenu) -> None:
        def offer(menu: QMenu, subjects: Iterable[Subject]) -> None:
            for each in subjects:
                _offer(menu, self._title(each), each == self.subject, partial(self.choose, each))

        match = self.model.match
        own = sources.hand_seat(match)
        others = (seat for seat, who in enumerate(match.seats) if (seat, who) != (own, PERSON))
        offer(menu, [HAND, LOG, *(Subject(SEAT, seat) for seat in others)])
        menu.addSeparator()
        offer(menu, [CODE, GROUP] if self._entry.id == "rps" else [CODE])
        menu.addSeparator()
        offer(menu, (Subject(BOT, player.name) for player in self._entry.players))

    def _fill_opponents(self, menu: QMenu) -> None:
        for name in (player.name for player in self._entry.players):
            choose = partial(self._set_terms, name, self.rounds)
            _offer(menu, self.bot_title(name), name == self.opponent, choose)

    def _fill_lengths(self, menu: QMenu) -> None:
        for rounds in LENGTHS:
            choose = partial(self._set_terms, self.opponent, rounds)
            _offer(menu, rounds_in_words(rounds), rounds == self.rounds, choose)

    def _set_terms(self, opponent: str, rounds: int) -> None:
        self.opponent, self.rounds = opponent, rounds
        self.chosen.emit()


def _offer(menu: QMenu, words: str, chosen: bool, action: Callable[[], object]) -> None:
    item = menu.addAction(literal(words), action)
    item.setCheckable(True)
    item.setChecked(chosen)
