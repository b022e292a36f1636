"""10,000 games: the bot in the editor, or any built-in players, against the best possible."""

from dataclasses import astuple
from functools import partial
from itertools import cycle
from pathlib import Path
from random import SystemRandom
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QMenu

from desktop_app.analysis.trial_terms import GAMES, MINE
from desktop_app.core.student_code import Source
from desktop_app.core.translation import tr
from desktop_app.match.tournament.plain import problem_from
from desktop_app.sandbox.background import in_background
from desktop_app.solve.intervals import Mean
from desktop_app.ui.charts.line_chart import LineChart
from desktop_app.ui.charts.series import Axis, Band, Line, Target
from desktop_app.ui.controls import Button, MenuButton, Notice, column, label, literal, row, tip
from desktop_app.ui.drawing import Heading
from desktop_app.ui.labs.lab import Lab
from desktop_app.ui.labs.trial.scores import PlayerScore, Scores
from desktop_app.ui.labs.trial.wording import TrialWording
from desktop_app.ui.long_work import LongWork
from desktop_app.ui.match_model import MatchModel
from desktop_app.ui.page.editor_area import EditorArea
from desktop_app.ui.panels.value_bars import with_interval
from desktop_app.ui.storage import Storage

COLOURS = ("orange", "accent", "muted", "text")  # For built-in players other than the best.
SHOWN_FROM = 0.01  # Of the games played. The first few swing so far that they flatten the rest.


class TrialLab(Lab):
    """A game's own lab may subclass it, to set the next two."""

    usual: tuple[str, ...] = (MINE,)  # Who plays, until the student chooses.
    shares = False  # Whether a lone player scores 1 or 0, so that its mean is its share of wins.

    def __init__(self, model: MatchModel, editors: EditorArea, storage: Storage) -> None:
        super().__init__(model, editors, storage)
        self._entry, self._alone = model.entry.fair, model.entry.game.seats == 1
        shares = self.shares if self._alone else not self._entry.scoring.by_mean
        self._words = TrialWording(self._entry, shares=shares)
        self.games, self.chosen = GAMES, list(self.usual)
        self.news: dict[str, Any] = {}
        self._source: Source | None = None
        self.start = Button(tr("Start"), self.run, "primary", tr("Play the games (G)"))
        self.players = MenuButton("", self._fill)
        self.players.setAccessibleName(tr("Who plays"))
        self.status, self.outcome, self.work = label(kind="muted", wrap=True), Notice(), LongWork()
        self.scores = Scores()
        self.chart = LineChart(
            tr("Games won so far") if shares else tr("Points a game so far"),
            f"{self._entry.id} trial",
            Axis(tr("Games played"), covers=(0, GAMES)),
            Axis(""),
            tr("Press Start, and watch the luck even out."),
        )
        heading = Heading(tr("How close to the best?"), 18)
        top = column(row(heading, self.players, self.start), self.status, gap=2)
        layout = column(top, self.work, self.outcome, self.scores, self.chart, gap=6, margin=12)
        layout.setStretchFactor(self.chart, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.start)
        self.work.news.connect(self._show_news)
        self.work.finished.connect(self._ended)
        self.work.stopped.connect(self._stopped)
        model.restarted.connect(self._follow_rules)
        # Typing, History and other programs can all change which bot is in the editor.
        self._glance = QTimer(self, interval=400)
        self._glance.timeout.connect(self._show_status)
        self.choose(self.chosen)
        self._show_news({})

    def choose(self, names: list[str]) -> None:
        """Who plays in the next run."""
        self.chosen = names
        first = self._words.name(names[0]) if names else tr("Who plays?")
        self.players.show_text(f"{first} + {len(names) - 1}" if len(names) > 1 else first)

    def run(self) -> None:
        self.work.stop()
        if not self.chosen:
            self.outcome.say("info", tr("Nobody is playing."), tr("Choose from the menu above."))
            return
        if self._source and "fault" in self.news:
            self.editors.bench_for(self._source.name).clear_status()
        self._source = self.editors.bot() if MINE in self.chosen else None
        entry, seed = self._entry, SystemRandom().getrandbits(52)
        self.outcome.hide()
        self._show_news({})
        work = in_background(
            "desktop_app.analysis.trial:hold",
            *(entry.id, entry.variant, list(self.chosen), self._source and astuple(self._source)),
            *(astuple(self.model.limits), self.games, seed),
        )
        self.work.start(work, tr("Playing {:,} games…").format(self.games))

    def press(self, key: str) -> None:
        if key == "G":
            self.run()

    def shut(self) -> None:
        self._glance.stop()
        self.work.stop()

    def showEvent(self, event: QShowEvent) -> None:
        self._show_status()
        self._glance.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._glance.stop()

    def _follow_rules(self) -> None:
        """Scores under other rules would mislead."""
        if self.model.entry.variant != self._entry.variant:
            self._entry = self.model.entry.fair
            self.work.stop()
            self.outcome.hide()
            self._show_news({})

    def _fill(self, menu: QMenu) -> None:
        for name in (MINE, *(player.name for player in self._entry.players)):
            action = menu.addAction(literal(self._words.name(name)), partial(self._toggle, name))
            action.setCheckable(True)
            always = (
                self._alone and name == self._entry.scoring.best_player and name not in self.chosen
            )
            action.setChecked(always or name in self.chosen)
            action.setEnabled(not always)
            if name != MINE:
                action.setToolTip(tip(tr(self._entry.built_in(name).about)))

    def _toggle(self, name: str) -> None:
        others = [each for each in self.chosen if each != name]
        names = others if name in self.chosen else [*others, name]
        self.choose(sorted(names, key=lambda each: each != MINE))

    def _show_status(self) -> None:
        said, now = [self._words.rule()], self.editors.bot()
        if self._source and self._source != now and (self.news or self.work.working):
            words = tr("The code has changed since this run. Press Start to try {file}.")
            said = [words.format(file=Path(now.name).name)]
        elif MINE in self.chosen:
            said.insert(0, tr("Your bot is {file}.").format(file=Path(now.name).name))
        self.status.setText(" ".join(said))

    def _show_news(self, news: dict[str, Any]) -> None:
        self.news, words = news, self._words
        players, spare = news.get("players", {}), cycle(COLOURS)
        lines, scores, band = [], [], None
        best = self._entry.scoring.best_score if self._alone else 0.5 if words.shares else 0.0
        mark = best or 0.0
        for name, each in players.items():
            colour = (
                "blue"
                if name == MINE
                else "green"
                if name == self._entry.scoring.best_player
                else next(spare)
            )
            points = [p for p in each["points"] if p[0] >= SHOWN_FROM * news["played"]]
            lines.append(Line(words.name(name), colour, [(x, y) for x, y, *_ in points]))
            band = band or Band(
                tr("What luck could change"), [(x, low, high) for x, _, low, high in points]
            )
            mean = Mean(*each["score"])
            ends = mean.interval()
            figure = with_interval(mean.value, ends, words.figure)
            scores.append(PlayerScore(words.name(name), colour, mean.value, ends, figure))
            if self._alone and name == self._entry.scoring.best_player:
                mark = mean.value
        target = None if best is None else Target(tr("Best possible"), best)
        # An empty chart shows the scores to expect: most players fall short of the best.
        likely = () if lines else ((best or 0.0) - 0.3, (best or 0.0) + 0.1)
        up = Axis("", "{:.0%}", covers=(0.4, 0.6)) if words.shares else Axis("", covers=likely)
        self.chart.draw(lines, band, target, up=up)
        self.scores.show_scores(scores, mark)
        self.scores.setVisible(bool(scores))

    def _ended(self, news: dict[str, Any]) -> None:
        self._show_news(news)
        if "fault" in news:
            self._show_fault(news["fault"])
        else:
            self._judge()

    def _stopped(self) -> None:
        self.start.setFocus()
        if self.news.get("players"):
            self._judge()

    def _judge(self) -> None:
        """The verdict is on the student's bot, or else on the first player chosen."""
        name = next(iter(self.news["players"]))
        kind, headline, detail = self._words.verdict(name, self.news)
        if self.news["played"] < self.games:
            detail = f"{tr('Stopped early.')} {detail}"
        if self.news["slip"] and kind == "info":
            detail += f"\n{self._words.hint(self.news['slip'])}"
        self.outcome.say(kind, headline, detail)

    def _show_fault(self, fault: dict[str, Any]) -> None:
        source = self._source
        assert source is not None
        when = (
            tr("It went wrong in game {number:,}.").format(number=fault["game"])
            if fault["game"]
            else tr("It went wrong as it loaded.")
        )
        advice = tr("The editor shows where. Mend it, and start again.")
        self.outcome.say("bad", tr("Your bot slipped. {when}").format(when=when), advice)
        self.editors.show_file(source.name)
        problem = problem_from(fault["problem"])
        self.editors.bench_for(source.name).show_problem(source, problem, when)
