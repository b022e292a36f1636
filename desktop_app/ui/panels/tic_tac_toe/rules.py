"""The eight rules: which one fired, and what switching and reordering them does."""

from collections import Counter
from functools import partial
from itertools import takewhile
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop_app.analysis.proof import Tally
from desktop_app.analysis.rule_lists import LISTS, tallies, unbeaten_lists
from desktop_app.explain import Checklist
from desktop_app.games.tic_tac_toe import GAME, turn_from
from desktop_app.live_match.chair import Who
from desktop_app.match.record import Play, plays_from
from desktop_app.players.rules import ALL, TITLES, Order, Rules
from desktop_app.ui.boards.marks import mark_colours
from desktop_app.ui.controls import STRETCH, Button, clear, column, label, row
from desktop_app.ui.long_work import LongWork
from desktop_app.ui.panels.panel import Panel
from desktop_app.ui.panels.rule_list import RuleList
from desktop_app.ui.panels.tallies import TallyBars, facing_a_person, shortest_loss
from desktop_app.ui.sitting import Replay
from desktop_app.words import later, tr

# What each rule does, and why it may not fit.
WORDS = {
    1: (later("Finish a line of three."), later("no line to finish")),
    2: (later("Stop the other side's line of three."), later("nothing to block")),
    3: (later("Make two ways to win at once."), later("no fork to make")),
    4: (later("Keep the other side from forking."), later("no fork it can stop")),
    5: (later("Take the middle square."), later("already taken")),
    6: (later("Take the corner across from theirs."), later("none to take")),
    7: (later("Take any corner."), later("all taken")),
    8: (later("Take any side."), later("all taken")),
}


class ListSearch(QWidget):
    """Try every list of rules."""

    picked = Signal(object)  # An order, or None to keep the present one.

    def __init__(self) -> None:
        super().__init__()
        self.work = LongWork()
        self.work.finished.connect(self._show)
        self.work.stopped.connect(partial(self.picked.emit, None))
        self.verdict, self.detail = label(kind="title", wrap=True), label(wrap=True)
        self._lists = column(gap=6)
        self._back = Button(tr("Back to the rules"), partial(self.picked.emit, None), "quiet")
        parts = (self.work, self.verdict, self.detail, self._lists, row(self._back, STRETCH))
        self.setLayout(column(*parts, STRETCH))
        self.hide()

    def start(self) -> None:
        clear(self._lists)
        self.verdict.clear()
        self.detail.clear()
        self._back.hide()
        words = tr("Trying all {lists:,} lists…").format(lists=LISTS)
        self.work.start(unbeaten_lists(), words)

    def _show(self, unbeaten: list[Order]) -> None:
        verdict = tr("{count} of the {lists:,} lists never lose.")
        self.verdict.setText(verdict.format(count=len(unbeaten), lists=LISTS))
        lengths = Counter(map(len, unbeaten))
        counts = [
            tr("Lists of {length} rules: {count}").format(count=c, length=n)
            for n, c in lengths.items()
        ]
        detail = tr("{counts}\n\nThese are the shortest. Click one to try it.")
        self.detail.setText(detail.format(counts="\n".join(counts)))
        for order in unbeaten[: lengths[min(lengths)]]:
            names = ", ".join(tr(TITLES[rule]) for rule in order)
            self._lists.addWidget(Button(names, partial(self.picked.emit, order)))
        self._back.show()


class RulesView(QWidget):
    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel, self._sitting = panel, panel.sitting
        self._proved: tuple[Order, list[Tally]] | None = None
        titles = {rule: tr(title) for rule, title in TITLES.items()}
        self.list = RuleList(titles, {rule: tr(words[0]) for rule, words in WORDS.items()})
        self.list.changed.connect(lambda: self._tune(self.list.order))
        self.verdict, self.bars = (
            label(kind="strong"),
            TallyBars(self._sitting.entry.sides, own=False),
        )
        self.reset = Button(
            tr("Reset"), partial(self._tune, ALL), "quiet", tr("All eight, in order")
        )
        self.find_loss = Button(tr("Find a game it loses"), self._find_loss, "primary")
        self.search = ListSearch()
        self.search.picked.connect(self.end_search)
        every = Button(tr("Try every list of rules"), self._search)
        self._main = QWidget()
        hint = label(
            tr("Click a rule to switch it. Drag it, or use Shift+arrow, to move it."),
            "small",
            wrap=True,
        )
        verdict = row(self.verdict, STRETCH, self.reset)
        layout = column(
            hint, self.list, verdict, self.bars, row(self.find_loss, every, STRETCH), gap=4
        )
        layout.setStretchFactor(self.list, 1)
        self._main.setLayout(layout)
        self.setLayout(column(self._main, self.search))

    @property
    def _order(self) -> Order:
        order: Order = self._sitting.match.bench.settings("rules").get("order", ALL)
        return order

    def _tallies(self) -> list[Tally]:
        if self._proved is None or self._proved[0] != self._order:
            self._proved = self._order, tallies(self._order)
        return self._proved[1]

    def refresh(self) -> None:
        self.list.show_order(self._order)
        self._show_last_move()
        self.bars.show_tallies(self._tallies())
        lost = sum(tally.lost for tally in self._tallies())
        verdict = (
            tr("Against every opponent: it can lose")
            if lost
            else tr("Against every opponent: it never loses")
        )
        self.verdict.setText(verdict)
        self.find_loss.setEnabled(lost > 0)
        self.reset.setEnabled(self._order != ALL)

    def _show_last_move(self) -> None:
        statuses: dict[int | None, str] = {}
        fired = colour = None
        for play in self._sitting.plays_on_show:
            if play.decision.why and isinstance(checklist := play.decision.why.shape, Checklist):
                fired, colour = checklist.fired, mark_colours(self._sitting)[play.seat]
                # Rules that have since moved below it would seem to have been tried too.
                above = takewhile(checklist.passed.__contains__, self._order)
                statuses = {rule: tr(WORDS[rule][1]) for rule in above}
                statuses[fired] = tr("played square {square}").format(square=play.decision.move)
        for each in self.list.rows:
            each.show_status(
                statuses.get(each.number, ""), colour if each.number == fired else None
            )

    def _tune(self, order: Order) -> None:
        sitting = self._sitting
        sitting.match.tune("rules", "order=" + "".join(map(str, order)))
        if sitting.replay is not None and sitting.looking_at is None:
            sitting.look_at(None)  # That game was lost by the old list.
        sitting.poke()

    def _find_loss(self) -> None:
        if (loss := shortest_loss(self._tallies())) is None:
            return
        seat, moves = loss
        plays, end = plays_from(GAME, moves)
        player = Rules(self._order)
        explained = [
            Play(seat, player(turn_from(play.before), Random()), play.before)
            if play.seat == seat
            else play
            for play in plays
        ]
        seats = facing_a_person(seat, Who("built-in", "rules"))
        self._sitting.show_replay(Replay(tr("A game it loses"), explained, end, seats))
        self._panel.board_wanted.emit()

    def _search(self) -> None:
        self._main.hide()
        self.search.show()
        self.search.start()

    def end_search(self, order: Order | None) -> None:
        self.search.work.stop()
        self.search.hide()
        self._main.show()
        if order is not None:
            self._tune(order)
