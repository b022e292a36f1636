"""The audit: watch a suspect play, and judge from its scores alone whether it peeks."""

from collections.abc import Generator
from dataclasses import astuple
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QMenu

from desktop_app.analysis.audit import Evidence, fair_ceiling
from desktop_app.analysis.audit_match import Audit, secret_seed
from desktop_app.core.catalogue import GAMES
from desktop_app.core.game import score_range
from desktop_app.core.student_code import ProblemError, Source
from desktop_app.core.translation import tr
from desktop_app.core.x_ray import secret_of
from desktop_app.match.tournament.plain import problem_from
from desktop_app.players.rigged import uses_x_ray
from desktop_app.sandbox.background import Worker
from desktop_app.ui.charts.line_chart import LineChart
from desktop_app.ui.charts.series import Axis, Line, Target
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
from desktop_app.ui.labs.audit.evidence import (
    BATCHES,
    SECONDS,
    Meter,
    luck_band,
    paced,
    put_in_heading,
    running_means,
    spread_of,
    strength,
)
from desktop_app.ui.labs.audit.wording import Scoring
from desktop_app.ui.labs.lab import Lab
from desktop_app.ui.long_work import LongWork
from desktop_app.ui.match_model import MatchModel
from desktop_app.ui.page.editor_area import EditorArea
from desktop_app.ui.storage import Storage

USUAL_SUSPECT = "determinizer"


class AuditLab(Lab):
    def __init__(self, model: MatchModel, editors: EditorArea, storage: Storage) -> None:
        super().__init__(model, editors, storage)
        self._entry = entry = GAMES[model.entry.id]
        # A built-in player's name, or None for the code in the editor.
        self.suspect: str | None = USUAL_SUSPECT
        self._secret, self.seconds = secret_of(entry), SECONDS
        telling = self._secret.telling_seat
        self.seat = entry.game.seats - 1 if telling is None else telling
        self._source: Source | None = None
        self._worker = Worker("desktop_app.analysis.audit_match:audit_in_background")
        self.suspects, self.seats = MenuButton("", self._offer), MenuButton("", self._offer_seats)
        self.suspects.setAccessibleName(tr("The suspect"))
        self.seats.setAccessibleName(tr("The suspect's seat"))
        self.rigged = Switch(tr("Give it the X-ray"), tr("Rig the table, and start a new audit"))
        self.watch = {
            games: Button(f"+{games:,}", partial(self.run, games), "primary") for games in BATCHES
        }
        for key, (games, button) in enumerate(self.watch.items(), 1):
            words = tr("Watch {:,} more games").format(games)
            button.setAccessibleName(words)
            button.setToolTip(tip(f"{words} ({key})"))
        self.about = label(kind="muted", wrap=True)
        self.verdict, self.work, self.meter = Notice(), LongWork(), Meter()
        self.chart = LineChart("", f"{entry.id} audit", Axis(tr("Games"), covers=(0,)), Axis(""))
        self._lay_out()
        self.rigged.toggled.connect(self.start_again)
        self.work.finished.connect(self._ended)
        self.work.stopped.connect(self._stopped)
        self.start_again()

    def _lay_out(self) -> None:
        again = Button(tr("Start again"), self.start_again, "quiet")
        layout = column(
            row(Heading(tr("Does it peek?"), 18), again),
            row(label(tr("Suspect"), "strong"), self.suspects, self.seats, STRETCH),
            row(self.rigged, STRETCH),
            self.about,
            row(label(tr("Watch games"), "strong"), *self.watch.values(), STRETCH),
            *(self.verdict, self.meter, self.chart),
            gap=6,
            margin=12,
        )
        put_in_heading(self.work, self.chart)
        layout.setStretchFactor(self.chart, 1)
        self.setLayout(layout)
        self.seats.setVisible(self._entry.game.seats > 1)
        self.setFocusProxy(self.watch[BATCHES[0]])

    def press(self, key: str) -> None:
        if key in ("1", "2", "3"):
            self.run(BATCHES[int(key) - 1])

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.work.stop()
            self._refresh()

    def shut(self) -> None:
        self.work.stop()
        self._worker.close()

    def start_again(self) -> None:
        """Evidence is about one suspect at one table, so any change throws it away."""
        self.shut()
        entry = self._entry
        lowest, highest = score_range(entry.game, self.seat)
        self.evidence = Evidence(fair_ceiling(entry.game, self.seat), lowest, highest)
        self._scoring = Scoring(entry, self.evidence, in_wins=self._secret.won_or_lost)
        self.scores: list[float] = []
        self._seed, self._slipped = secret_seed(), False
        self._audit: Audit | None = None
        self.suspects.show_text(self._name(self.suspect))
        self.seats.show_text(self._seat_name(self.seat))
        self.chart.title.show_text(self._scoring.title)
        self.about.setText(self._about())
        self._refresh()

    def run(self, games: int) -> None:
        self.work.stop()
        work: Generator[Any, None, Any]
        if self.suspect is None:
            source = self.editors.bot()
            if source != self._source or self._slipped:
                if self._source is not None and self._slipped:
                    self.editors.bench_for(self._source.name).clear_status()
                self._source = source
                self.start_again()
            work = self._play_code(source, games)
        else:
            self._audit = self._audit or Audit(
                self._entry, self.suspect, self.seat, x_ray=self._x_ray, seed=self._seed
            )
            work = paced(self._play_one, games, self.seconds, self._refresh)
        self.work.start(work, tr("Watching…"))

    @property
    def _x_ray(self) -> float:
        return float(self.rigged.isChecked())

    def _play_code(self, source: Source, games: int) -> Generator[Any, None, Any]:
        before, limits = len(self.scores), astuple(self.model.limits)
        terms = self._entry.id, astuple(source), self.seat, self._x_ray
        job = self._worker.run(*terms, before + games, self._seed, limits)
        try:
            while True:
                if isinstance(news := next(job), dict):
                    self._take(news)
                yield (len(self.scores) - before) / games
        except StopIteration as end:
            return end.value
        except ProblemError:
            self._slipped = True
            raise
        finally:
            job.close()

    def _play_one(self, _number: int) -> None:
        assert self._audit is not None
        self._audit.play_one()
        self._add(self._audit.scores[-1])

    def _add(self, score: float) -> None:
        self.scores.append(score)
        self.evidence.add(score)

    def _take(self, news: dict[str, Any]) -> None:
        """News has all the scores of the audit so far."""
        if fresh := news["scores"][len(self.scores) :]:
            for score in fresh:
                self._add(score)
            self._refresh()

    def _ended(self, news: dict[str, Any] | None) -> None:
        if news is None:
            self._refresh()
            return
        self._take(news)
        if news["problem"] and (source := self._source):
            problem, self._slipped = problem_from(news["problem"]), True
            self._worker.close()
            headline = tr("Your bot slipped in game {:,}.").format(len(self.scores) + 1)
            advice = tr("The editor shows why. Mend it, and watch again to start a new audit.")
            self.verdict.say("bad", headline, advice)
            self.editors.show_file(source.name)
            when = tr("It went wrong in the audit.")
            self.editors.bench_for(source.name).show_problem(source, problem, when)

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
            file = Path(self.editors.bot().name).name
            said.append(tr("Your bot is {file}. New code starts a new audit.").format(file=file))
        if not self.rigged.isChecked():
            said.append(tr("The table is fair."))
        elif self.seat in self._secret.blind_seats:
            said.append(tr("This seat moves first, so there is nothing to see. Try the other."))
        elif self.suspect is not None and uses_x_ray(self._entry, self.suspect):
            said.append(tr("The table is rigged, but the audit is not told. It sees only scores."))
        else:
            words = tr("The table is rigged, but this suspect never looks. Try {name}.")
            said.append(words.format(name=self._name(USUAL_SUSPECT)))
        return " ".join(said)

    def _refresh(self) -> None:
        evidence, scoring = self.evidence, self._scoring
        means = [(games, scoring.shown(mean)) for games, mean in running_means(self.scores)]
        spread = 1.0 if scoring.in_wins else spread_of(self.scores, evidence)
        self.chart.draw(
            [Line(self._name(self.suspect), "blue" if self.suspect is None else "orange", means)],
            luck_band(evidence, evidence.games, scoring.shown, spread),
            Target(tr("Fair ceiling"), scoring.shown(evidence.ceiling)),
            up=Axis("", scoring.form),
        )
        self.meter.show_share(strength(evidence))
        if not self._slipped:
            self.verdict.say(*scoring.verdict())
