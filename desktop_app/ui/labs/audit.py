"""The audit: watch a suspect play, and judge from its scores alone whether it peeks."""

from dataclasses import astuple
from functools import partial
from pathlib import Path
from random import SystemRandom
from typing import Any

from PySide6.QtWidgets import QMenu

from desktop_app.analysis.audit import THRESHOLD, Evidence, fair_ceiling, score_range
from desktop_app.catalogue import GAMES
from desktop_app.classroom.auditing import Audit
from desktop_app.match.tournament.plain import problem_from
from desktop_app.runner.background import in_background
from desktop_app.runner.terms import Source
from desktop_app.ui.controls import (
    STRETCH,
    Button,
    MenuButton,
    Notice,
    Switch,
    column,
    label,
    literal,
    row,
    tip,
)
from desktop_app.ui.drawing import Heading
from desktop_app.ui.labs.audit_parts import (
    BATCHES,
    SECONDS,
    Meter,
    bar_points,
    paced,
    running_means,
    strength,
)
from desktop_app.ui.labs.lab import Lab
from desktop_app.ui.line_chart import Axis, Line, LineChart, Target
from desktop_app.ui.long_work import LongWork
from desktop_app.ui.page.workshop import Workshop
from desktop_app.ui.sitting import Sitting
from desktop_app.ui.storage import Storage
from desktop_app.words import tr

SEARCHES = ("determinizer", "ismcts")  # The players that make use of an X-ray.
LEAST_SHOWN = 50  # Games along the chart, so that the bar is in view from the start.


class AuditLab(Lab):
    def __init__(self, sitting: Sitting, workshop: Workshop, storage: Storage) -> None:
        super().__init__(sitting, workshop, storage)
        self._entry = entry = GAMES[sitting.entry.id]
        self._searches = [each for each in entry.players if each.name in SEARCHES]
        # A built-in player's name, or None for the code in the editor.
        self.suspect: str | None = (self._searches or entry.players)[0].name
        self.seat, self.seconds = entry.game.seats - 1, SECONDS
        self.luck = SystemRandom()
        self._source: Source | None = None
        self.suspects, self.seats = MenuButton("", self._offer), MenuButton("", self._offer_seats)
        self.suspects.setAccessibleName(tr("The suspect"))
        self.seats.setAccessibleName(tr("The suspect's seat"))
        self.rigged = Switch(tr("X-ray"), tr("Rig the table: let the suspect see the secret"))
        self.watch = {
            games: Button(f"+{games:,}", partial(self.run, games), "primary") for games in BATCHES
        }
        for key, (games, button) in enumerate(self.watch.items(), 1):
            words = tr("Watch {:,} more games").format(games)
            button.setAccessibleName(words)
            button.setToolTip(tip(f"{words} ({key})"))
        self.about = label(kind="muted", wrap=True)
        self.verdict, self.work, self.meter = Notice(), LongWork(), Meter()
        self.chart = LineChart(
            tr("Mean score so far"), f"{entry.id} audit", Axis(tr("Games"), covers=(0,)), Axis("")
        )
        self._lay_out()
        self.rigged.toggled.connect(self.start_again)
        self.work.news.connect(self._take)
        self.work.finished.connect(self._ended)
        self.work.stopped.connect(self._stopped)
        self.start_again()

    def _lay_out(self) -> None:
        again = Button(tr("Start again"), self.start_again, "quiet")
        layout = column(
            row(Heading(tr("Does it peek?"), 18), again),
            row(label(tr("Suspect"), "strong"), self.suspects, self.seats, self.rigged, STRETCH),
            self.about,
            row(label(tr("Watch games"), "strong"), *self.watch.values(), STRETCH),
            *(self.verdict, self.meter, self.chart, self.work),
            gap=6,
            margin=12,
        )
        layout.setStretchFactor(self.chart, 1)
        self.setLayout(layout)
        self.seats.setVisible(self._entry.game.seats > 1)
        self.setFocusProxy(self.watch[BATCHES[0]])

    def press(self, key: str) -> None:
        if key in ("1", "2", "3"):
            self.run(BATCHES[int(key) - 1])

    def shut(self) -> None:
        self.work.stop()

    def start_again(self) -> None:
        """Evidence is about one suspect at one table, so any change throws it away."""
        self.work.stop()
        game = self._entry.game
        self._ceiling = float(fair_ceiling(game, self.seat))
        self._lowest, self._highest = map(float, score_range(game, self.seat))
        self.evidence = Evidence(self._ceiling, self._lowest, self._highest)
        self.scores: list[float] = []
        self._audit: Audit | None = None
        self._batch_from = 0
        self.suspects.show_text(self._name(self.suspect))
        self.seats.show_text(self._seat_name(self.seat))
        self.about.setText(self._about())
        self._refresh()

    def run(self, games: int) -> None:
        self.work.stop()
        x_ray, seed = float(self.rigged.isChecked()), self.luck.getrandbits(52)
        if self.suspect is None:
            source = self.workshop.bot()
            if source != self._source:
                if self._source is not None:
                    self.workshop.bench_for(self._source.name).clear_status()
                self._source = source
                self.start_again()
            self._batch_from = len(self.scores)
            work = in_background(
                "desktop_app.classroom.auditing:audit_in_background",
                *(self._entry.id, astuple(source), self.seat, x_ray, games, seed),
            )
        else:
            if self._audit is None:
                player = self._entry.player(self.suspect)
                self._audit = Audit(self._entry, player, self.seat, x_ray=x_ray, seed=seed)
            work = paced(self._play_one, games, self.seconds, self._refresh)
        self.work.start(work, tr("Watching {:,} games…").format(games))

    def _play_one(self, _number: int) -> None:
        assert self._audit is not None
        self._audit.play_one()
        self._add(self._audit.scores[-1])

    def _add(self, score: float) -> None:
        self.scores.append(score)
        self.evidence.add(score)

    def _take(self, news: dict[str, Any]) -> None:
        """News has all the scores of its batch so far."""
        for score in news["scores"][len(self.scores) - self._batch_from :]:
            self._add(score)
        self._refresh()

    def _ended(self, news: dict[str, Any] | None) -> None:
        if news is None:
            self._refresh()
            return
        self._take(news)
        if news["problem"] and (source := self._source):
            problem = problem_from(news["problem"])
            advice = tr("The editor shows where. Mend it, and watch again.")
            self.verdict.say("bad", tr("Your bot slipped."), advice)
            self.workshop.show_file(source.name)
            when = tr("It went wrong in the audit.")
            self.workshop.bench_for(source.name).show_problem(source, problem, when)

    def _stopped(self) -> None:
        self.setFocus()
        self._refresh()

    def _name(self, suspect: str | None) -> str:
        return tr("Your bot") if suspect is None else tr(self._entry.built_in(suspect).title)

    def _seat_name(self, seat: int) -> str:
        sides = self._entry.sides
        return tr(sides[seat]) if sides else tr("Seat {number}").format(number=seat + 1)

    def _offer(self, menu: QMenu) -> None:
        for name in (None, *(player.name for player in self._entry.players)):
            action = menu.addAction(literal(self._name(name)), partial(self._choose, name, None))
            action.setCheckable(True)
            action.setChecked(name == self.suspect)
            if name is not None:
                action.setToolTip(tip(tr(self._entry.built_in(name).about)))

    def _offer_seats(self, menu: QMenu) -> None:
        for seat in range(self._entry.game.seats):
            choose = partial(self._choose, self.suspect, seat)
            action = menu.addAction(literal(self._seat_name(seat)), choose)
            action.setCheckable(True)
            action.setChecked(seat == self.seat)

    def _choose(self, suspect: str | None, seat: int | None) -> None:
        chosen = suspect, self.seat if seat is None else seat
        if chosen != (self.suspect, self.seat):
            self.suspect, self.seat = chosen
            self.start_again()

    def _about(self) -> str:
        said = []
        if self.suspect is None:
            file = Path(self.workshop.bot().name).name
            said.append(tr("Your bot is {file}. New code starts a new audit.").format(file=file))
        if not self.rigged.isChecked():
            said.append(tr("The table is fair. Switch on the X-ray to rig it."))
        elif self.suspect in SEARCHES or not self._searches:
            said.append(tr("The table is rigged, but the audit is not told. It sees only scores."))
        else:
            words = tr("The table is rigged, but this suspect never looks. Try {name}.")
            said.append(words.format(name=tr(self._searches[0].title)))
        return " ".join(said)

    def _refresh(self) -> None:
        bar = bar_points(self.evidence, max(LEAST_SHOWN, len(self.scores)))
        lines = [
            Line(
                self._name(self.suspect),
                "blue" if self.suspect is None else "orange",
                running_means(self.scores),
            ),
            Line(tr("Bar for an accusation"), "text", bar),
        ]
        self.chart.draw(lines, target=Target(tr("Fair ceiling"), self._ceiling), up=Axis("", SCORE))
        self.meter.show_share(strength(self.evidence))
        self.verdict.say(*verdict(self.evidence, self._ceiling))


SCORE = "{:z.2f}"


def verdict(evidence: Evidence, ceiling: float) -> tuple[str, str, str]:
    """A notice's kind, headline and detail. It is given nothing but what the scores show."""
    fair = SCORE.format(ceiling)
    if not evidence.games:
        words = tr(
            "In the long run, no fair player scores more than {fair} a game here. That is the"
            " fair ceiling. Luck can beat it for a while, but peeking beats it for ever."
        )
        return "info", tr("Watch some games to find out."), words.format(fair=fair)
    facts = tr("It scored {mean} a game over {games:,}. The fair ceiling is {fair}.").format(
        mean=SCORE.format(evidence.mean), games=evidence.games, fair=fair
    )
    if evidence.cheats:
        why = tr("Luck takes a fair player over the bar at most once in {:,.0f} audits.")
        return "bad", tr("It cheats!"), f"{facts} {why.format(THRESHOLD)}"
    why = tr("That does not prove it innocent: a bot that seldom peeks takes longer to catch.")
    return "info", tr("No evidence that it cheats."), f"{facts} {why}"


LAB = AuditLab
