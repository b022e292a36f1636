"""The menus that choose whose play to test and, for a bot, against whom and for how long."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QWidget

from desktop_app.core.discovery import provided
from desktop_app.core.translation import tr
from desktop_app.match.live.seat import PERSON
from desktop_app.ui.choice_menu import ChoiceMenu, add_choice
from desktop_app.ui.controls import STRETCH, Button, MenuButton, label, row
from desktop_app.ui.labs.player_menu import built_in_titles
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
        self.subject = subject
        self._group_title: str = provided(self._entry.id, "ui.randomness", "GROUP_TITLE", "")
        self.who = MenuButton("", self._fill_subjects)
        self.against = ChoiceMenu(tr("Opponent"), built_in_titles(self._entry), "random")
        self.length = ChoiceMenu(tr("Length"), {n: rounds_in_words(n) for n in LENGTHS}, 300)
        self.against.picked.connect(self.chosen)
        self.length.picked.connect(self.chosen)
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
        title = self._title(self.subject)
        self.who.show_text(title)
        self.who.setAccessibleName(f"{tr('Who to test')}: {title}")
        self.terms.setVisible(self.on_trial)

    def _title(self, subject: Subject) -> str:
        if subject.kind == BOT:
            return self.against.titles[str(subject.which)]
        if subject.kind == SEAT:
            return tr("{name}, this match").format(name=self.model.name(int(subject.which)).title)
        return {
            HAND: tr("You, this match"),
            LOG: tr("You, all your matches"),
            CODE: tr("The code in the editor"),
            GROUP: tr(self._group_title),
        }[subject]

    def _fill_subjects(self, menu: QMenu) -> None:
        def offer(menu: QMenu, subjects: Iterable[Subject]) -> None:
            for each in subjects:
                add_choice(
                    menu, self._title(each), each == self.subject, partial(self.choose, each)
                )

        match = self.model.match
        own = sources.hand_seat(match)
        others = (seat for seat, who in enumerate(match.seats) if (seat, who) != (own, PERSON))
        offer(menu, [HAND, LOG, *(Subject(SEAT, seat) for seat in others)])
        menu.addSeparator()
        offer(menu, [CODE, GROUP] if self._group_title else [CODE])
        menu.addSeparator()
        offer(menu, (Subject(BOT, player.name) for player in self._entry.players))
