"""Copycat's three rules, with the one that it has just used."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from desktop_app.explain import Checklist
from desktop_app.live_match.chair import PERSON, Who
from desktop_app.ui.controls import STRETCH, Button, Notice, column, label, row
from desktop_app.ui.sitting import MatchModel
from desktop_app.words import later, tr

RULES = (
    (later("1. Only one heap?"), later("Take all of it, and win.")),
    (later("2. Two heaps of different sizes?"), later("Make them the same, then copy every move.")),
    (later("3. Anything else?"), later("Guess: take one or two sticks.")),
)


class CopycatView(QWidget):
    def __init__(self, sitting: MatchModel, hint: Callable[[], None]) -> None:
        super().__init__()
        self._sitting = sitting
        self.rules = [Notice() for _ in RULES]
        self.hint = Button(tr("Give me a hint"), hint)
        seats = [PERSON, Who("built-in", "perfect")]
        self.harder = Button(tr("Play Perfect"), lambda: sitting.restart(seats))
        about = label(tr("Copycat uses the first rule that fits. Can you outwit it?"), wrap=True)
        buttons = row(self.hint, self.harder, STRETCH, gap=6)
        self.setLayout(column(about, *self.rules, STRETCH, buttons, gap=6))

    def refresh(self) -> None:
        sitting, fired, told = self._sitting, None, ""
        for play in sitting.plays_on_show[-2:]:
            if (why := play.decision.why) and isinstance(why.shape, Checklist):
                me = sitting.name(play.seat, sitting.seats_on_show).title
                fired, told = why.shape.fired, why.told(me, "")
        for number, (notice, (ask, then)) in enumerate(zip(self.rules, RULES, strict=True), 1):
            if number == fired:
                notice.say("info", tr("{question} Yes!").format(question=tr(ask)), told)
            else:
                notice.say("card", tr(ask), tr(then))
        self.hint.setEnabled(sitting.replay is None and sitting.match.person_to_move is not None)
