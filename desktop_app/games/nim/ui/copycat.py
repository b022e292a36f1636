"""Copycat's three rules, with the one that it has just used."""

from collections.abc import Callable

from desktop_app.core.explain import Checklist
from desktop_app.core.translation import later, tr
from desktop_app.match.live.seat import PERSON, Who
from desktop_app.ui.controls import STRETCH, Button, Notice, column, label, row
from desktop_app.ui.match_model import MatchModel
from desktop_app.ui.panels.panel import PlayerView

RULES = (
    (later("1. Only one heap?"), later("Take all of it, and win.")),
    (later("2. Two heaps of different sizes?"), later("Make them the same, then copy every move.")),
    (later("3. Anything else?"), later("Guess: take one or two sticks.")),
)


class CopycatView(PlayerView):
    def __init__(self, model: MatchModel, hint: Callable[[], None]) -> None:
        super().__init__(model)
        self.rules = [Notice() for _ in RULES]
        self.hint = Button(tr("Give me a hint"), hint)
        seats = [PERSON, Who("built-in", "perfect")]
        self.harder = Button(tr("Play Perfect"), lambda: model.restart(seats))
        about = label(tr("Copycat uses the first rule that fits. Can you outwit it?"), wrap=True)
        buttons = row(self.hint, self.harder, STRETCH, gap=6)
        self.setLayout(column(about, *self.rules, STRETCH, buttons, gap=6))

    def refresh(self) -> None:
        model, fired, told = self.model, None, ""
        for play in model.plays_on_show[-2:]:
            if (why := play.decision.why) and isinstance(why.shape, Checklist):
                me = model.shown_name(play.seat).title
                fired, told = why.shape.fired, why.told(me, "")
        for number, (notice, (ask, then)) in enumerate(zip(self.rules, RULES, strict=True), 1):
            if number == fired:
                notice.say("info", tr("{question} Yes!").format(question=tr(ask)), told)
            else:
                notice.say("card", tr(ask), tr(then))
        self.hint.setEnabled(model.persons_turn)
