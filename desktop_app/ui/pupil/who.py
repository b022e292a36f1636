"""Who I am: a seat number or a nickname, and the others who work at this computer."""

import random
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QLineEdit, QWidget

from desktop_app.classroom.identity import LONGEST_NICKNAME, typed_identity
from desktop_app.ui.controls import STRETCH, Button, Notice, Offer, clear, column, label, row
from desktop_app.ui.pupil.register import Register
from desktop_app.ui.pupil.sheet import Sheet
from desktop_app.ui.storage import Storage
from desktop_app.words import later, tr

QUALITIES = later(
    "Brave Bright Calm Clever Cosmic Daring Eager Gentle Jolly Keen Lucky Merry Mighty Nimble "
    "Plucky Quick Silver Sunny Swift Wise"
)
ANIMALS = later(
    "Badger Dolphin Falcon Fox Gecko Hare Heron Koala Lemur Lynx Narwhal Otter Owl Panda Penguin "
    "Puffin Raven Tiger Turtle Wolf"
)


def made_up_nickname() -> str:
    quality, animal = (random.choice(tr(words).split()) for words in (QUALITIES, ANIMALS))
    return tr("{quality} {animal}").format(quality=quality, animal=animal)


class WhoForm(QWidget):
    done = Signal()

    def __init__(self, storage: Storage, register: Register) -> None:
        super().__init__()
        self._storage, self._register = storage, register
        self.seat, self.nickname = QLineEdit(maxLength=3), QLineEdit(maxLength=LONGEST_NICKNAME)
        self._confirm, self._notice = Button("", self._submit, "primary"), Notice()
        fields = row(gap=8)
        fields.addLayout(self._field(self.seat, tr("Seat number")), 1)
        fields.addLayout(self._field(self.nickname, tr("Nickname")), 3)
        for button in (Button(tr("Make one up"), self._make_one_up), self._confirm):
            fields.addWidget(button, alignment=Qt.AlignmentFlag.AlignBottom)
        advice = tr("A seat number, a nickname or both. You do not need your real name.")
        self.setLayout(column(fields, label(advice, "small", wrap=True), self._notice, gap=6))
        self.setFocusProxy(self.seat)
        self._fill()
        storage.student_changed.connect(self._fill)

    def _field(self, field: QLineEdit, name: str) -> QLayout:
        field.setAccessibleName(name)
        field.returnPressed.connect(self._submit)
        return column(label(name, "small"), field, gap=2)

    def _fill(self) -> None:
        who = self._storage.student.who
        self.seat.setText(str(who.seat or ""))
        self.nickname.setText(who.nickname if who else made_up_nickname())
        self._confirm.setText(tr("Correct my name") if who else tr("That is me"))

    def _make_one_up(self) -> None:
        self.nickname.setText(made_up_nickname())
        self._notice.hide()

    def _submit(self) -> None:
        try:
            who = typed_identity(self.seat.text(), self.nickname.text())
        except ValueError as error:
            self._notice.say("bad", str(error))
            return
        if (namesake := self._register.namesake(who)) is None:
            self._notice.hide()
            self._register.name(who)
            self.done.emit()
            return
        carry_on = self._register.switch_to if self._storage.student.who else self._register.join
        headline = tr("{name} has worked here before. Is that you?")
        offers: list[Offer] = [
            (tr("Yes, carry on"), partial(carry_on, namesake)),
            (tr("No, give me another nickname"), self._make_one_up),
        ]
        self._notice.say("info", headline.format(name=namesake.who.title), offers=offers)


class WhoPage(Sheet):
    def __init__(self, storage: Storage, register: Register, close: Callable[[], object]) -> None:
        super().__init__()
        self._storage, self._register = storage, register
        self._title, self._about = label(kind="huge", wrap=True), label(kind="muted", wrap=True)
        self.form = WhoForm(storage, register)
        self.form.done.connect(close)
        self._not_you, self._others = label(kind="title"), QGridLayout()
        self._others.setSpacing(8)
        # The form stays folded away, or the next student would type over this one's name.
        self._correct = Button(tr("My seat or nickname is wrong"), self._unfold, "quiet")
        heading = column(self._title, self._about, row(self._correct, STRETCH), gap=4)
        self.fill(heading, self.form, column(self._not_you, row(self._others, STRETCH)))

    def _unfold(self) -> None:
        self.form.show()
        self.form.setFocus()
        self._correct.hide()

    def showEvent(self, event: QShowEvent) -> None:
        who, switch_to = self._storage.student.who, self._register.switch_to
        self._title.setText(
            tr("You are {name}").format(name=who.title) if who else tr("Who are you?")
        )
        self._about.setText(
            tr("Your bots and stars are kept apart from everyone else's on this computer.")
            if who
            else tr("What you have done so far goes with you, apart from everyone else's work.")
        )
        buttons = [Button(tr("I am someone new"), partial(switch_to, None))] if who else []
        for student in self._register.others():
            words = tr("Carry on as {name}").format(name=student.who.title)
            buttons.append(Button(words, partial(switch_to, student)))
        self._not_you.setText(tr("Not you?") if who else tr("Been here before?"))
        self._not_you.setVisible(bool(buttons))
        clear(self._others)
        for place, button in enumerate(buttons):
            self._others.addWidget(button, *divmod(place, 2))
        self.form.setVisible(not who)
        self._correct.setVisible(bool(who))
        self.setFocusProxy(self._correct if who else self.form)
