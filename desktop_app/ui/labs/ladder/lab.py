"""The ladder: the bot in the editor climbs by beating each rung by more than luck."""

from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from random import SystemRandom
from time import monotonic

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout

from desktop_app.analysis.ladder import MATCHES, ROUNDS, RungScore, ladder_of
from desktop_app.analysis.ladder_climb import Climb
from desktop_app.core.student_code import Source
from desktop_app.core.translation import tr
from desktop_app.match.live.events import Faulted
from desktop_app.match.live.seat import PERSON, Who
from desktop_app.ui.controls import STRETCH, Button, Notice, column, label, row
from desktop_app.ui.drawing import Heading
from desktop_app.ui.labs.lab import Lab
from desktop_app.ui.labs.ladder.picture import FaceOff, LadderPicture, MatchTiles
from desktop_app.ui.labs.ladder.wording import HINTS, WARNINGS, rule, verdict
from desktop_app.ui.long_work import LongWork
from desktop_app.ui.match_model import FRAME, MatchModel
from desktop_app.ui.page.editor_area import EditorArea
from desktop_app.ui.progress import Progress
from desktop_app.ui.storage import Storage
from desktop_app.ui.theme import theme

BESIDE_FROM = 780  # A narrower lab has the words under the ladder.


class Ladder(Lab):
    def __init__(self, model: MatchModel, editors: EditorArea, storage: Storage) -> None:
        super().__init__(model, editors, storage)
        self._entry, self._progress = model.entry.fair, Progress(storage)
        self._rungs = [self._entry.built_in(name) for name in ladder_of(self._entry)]
        self.climb: Climb | None = None
        self._climbing = False
        self._best_before = self._best
        self._selected = min(self._best, len(self._rungs) - 1)
        self.heading = Heading(size=18)
        self.start = Button(tr("Climb"), self._start, "primary", tr("Send your bot up (C)"))
        self.status, self.outcome, self.work = label(kind="muted", wrap=True), Notice(), LongWork()
        self.picture = LadderPicture([tr(rung.title) for rung in self._rungs])
        self.title, self.about, self.hint = Heading(), label(wrap=True), label(wrap=True)
        self.faces, self.tiles = FaceOff(), MatchTiles()
        self._lay_out()
        self.picture.chosen.connect(self._select)
        self.work.finished.connect(self._ended)
        self.work.stopped.connect(self._stopped)
        # Typing, blocks, History and other programs can all change which bot is in the editor.
        self._glance = QTimer(self, interval=400)
        self._glance.timeout.connect(self._show_status)
        self._refresh()

    def _lay_out(self) -> None:
        play = Button(tr("Play it yourself"), self._play)
        watch = Button(tr("Watch your bot play it"), self._watch)
        rung = (
            self.title,
            self.faces,
            self.tiles,
            self.about,
            self.hint,
            row(play, watch, STRETCH),
        )
        words = column(self.work, self.outcome, *rung, STRETCH, gap=6)
        self._body = row(self.picture, words)
        top = column(row(self.heading, self.start), self.status, gap=2)
        layout = column(top, self._body, gap=6, margin=12)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.start)
        self._arrange(beside=False)

    def _arrange(self, *, beside: bool) -> None:
        ways = QBoxLayout.Direction
        self._body.setDirection(ways.LeftToRight if beside else ways.TopToBottom)
        self.faces.setVisible(beside)
        self._body.setSpacing(20 if beside else 4)
        self._body.setStretch(0, 3)
        self._body.setStretch(1, 2 if beside else 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(beside=self.width() >= theme.px(BESIDE_FROM))

    def showEvent(self, event: QShowEvent) -> None:
        self._show_status()
        self._glance.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._glance.stop()

    def press(self, key: str) -> None:
        if key == "C":
            self._start()

    def shut(self) -> None:
        self._glance.stop()
        self.work.stop()

    @property
    def _best(self) -> int:
        return self._progress.height(self._entry.id, ladder_of(self._entry))

    def _bot(self) -> Source | None:
        """What is in the editor. If that is no bot, the student has been told."""
        front = self.editors.front
        if front is not self.editors.code and not self.editors.blocks.program().bot:
            advice = tr("Choose New bot in the file menu of Blocks, or open Code.")
            self.outcome.say("info", tr("This block program is not a bot."), advice)
            return None
        return self.editors.bot()

    def _start(self) -> None:
        if (source := self._bot()) is None:
            return
        self.work.stop()
        if self.climb is not None and self.climb.fault is not None:
            self.editors.bench_for(self.climb.source.name).clear_status()
        seed = SystemRandom().getrandbits(52)
        self.climb = Climb(self._entry, ladder_of(self._entry), source, self.model.limits, seed)
        self._climbing, self._best_before, self._selected = True, self._best, 0
        self.outcome.hide()
        self.work.start(self._follow(self.climb), tr("Climbing…"))
        self._refresh()

    def _follow(self, climb: Climb) -> Generator[float, None, None]:
        """The chosen rung rises with the bot, unless the student has chosen another."""
        height, due = 0, 0.0
        with closing(climb.run()) as steps:
            for share in steps:
                if climb.height > height or monotonic() >= due:
                    if self._selected == height:
                        self._selected = climb.height
                    self._refresh()
                    height, due = climb.height, monotonic() + 2 * FRAME
                yield share

    def _stopped(self) -> None:
        self._climbing = False
        self.outcome.say("info", tr("Stopped."), tr("The rungs it had beaten still count."))
        self.start.setFocus()
        self._refresh()

    def _ended(self) -> None:
        climb = self.climb
        assert climb is not None
        self._climbing, self._selected = False, len(climb.scores) - 1
        self._refresh()
        record = climb.height > self._best_before
        if climb.fault is not None:
            self._show_fault(climb, climb.fault)
        elif climb.height == len(self._rungs):
            self.outcome.say("good", tr("The very top! Your bot beat every rung."))
        else:
            words = (
                tr("A new best: {height} of {rungs}! Next to beat: {rival}.")
                if record
                else tr("It climbed {height} of {rungs}. Next to beat: {rival}.")
            )
            rival = tr(self._rungs[climb.height].title)
            headline = words.format(height=climb.height, rungs=len(self._rungs), rival=rival)
            self.outcome.say("good" if record else "info", headline, verdict(climb.scores[-1]))

    def _show_fault(self, climb: Climb, fault: Faulted) -> None:
        bench = self.editors.bench_for(climb.source.name)
        words = (
            tr("It went wrong in round {number} against {rival}.")
            if fault.arguments
            else tr("It went wrong as it loaded.")
        )
        when = words.format(number=fault.number, rival=tr(self._rungs[climb.height].title))
        advice = tr("The editor shows where. Mend it, and climb again.")
        self.outcome.say("bad", tr("Your bot slipped. {when}").format(when=when), advice)
        self.editors.show_file(climb.source.name)
        if climb.last_printed:
            bench.add_printed(tr("ladder"), climb.last_printed)
        bench.show_problem(climb.source, fault.problem, when)

    def _select(self, rung: int) -> None:
        self._selected = rung
        self._refresh()

    def _refresh(self) -> None:
        scores = list(self.climb.scores) if self.climb else []
        for rung, score in zip(self._rungs, scores, strict=False):
            if score.beaten:
                self._progress.beat_rung(self._entry.id, rung.name)
        self.picture.slipped = self.climb is not None and self.climb.fault is not None
        self.picture.show_climb(scores, self._selected, self._best)
        words = tr("Your best: {best} of {rungs} rungs") if self._best else tr("Climb the ladder")
        self.heading.show_text(words.format(best=self._best, rungs=len(self._rungs)))
        self.start.setText(tr("Climb again") if self.climb else tr("Climb"))
        self._show_rung(scores[self._selected] if self._selected < len(scores) else RungScore())
        if not self._climbing:
            self._show_status()

    def _show_rung(self, score: RungScore) -> None:
        """A hint is earned by reaching the rung and not beating it."""
        rung = self._rungs[self._selected]
        title = tr("Rung {number}: {rival}").format(number=self._selected + 1, rival=tr(rung.title))
        self.title.show_text(title)
        self.tiles.show_leads(score.matches)
        here = self.climb is not None and self._selected == self.climb.height
        self.faces.show_score(tr(rung.title), score, slipped=self.picture.slipped and here)
        stuck = score.finished and not score.beaten and rung.name in HINTS
        self.hint.setText(tr("Hint: {hint}").format(hint=tr(HINTS[rung.name])) if stuck else "")
        self.hint.setVisible(stuck)
        more = verdict(score) if score.beaten else tr(WARNINGS.get(rung.name, ""))
        self.about.setText(f"{tr(rung.about)} {more}".strip())
        self.picture.setAccessibleDescription(f"{title}. {self.about.text()}")

    def _show_status(self) -> None:
        now, climb = self.editors.bot(), self.climb
        if climb is None:
            words = tr("{file} plays each rung {matches} matches of {rounds} rounds. {rule}")
        elif climb.source == now:
            words = tr("The climb of {file}. {rule}")
        elif climb.source.name == now.name:
            words = tr("You have changed {file} since this climb began. Climb again to try it.")
        else:
            words = tr("This climb was by {old}. Climb again to send up {file}.")
        old = Path(climb.source.name).name if climb else ""
        self.status.setText(
            words.format(
                file=Path(now.name).name, old=old, matches=MATCHES, rounds=ROUNDS, rule=rule()
            )
        )

    def _play(self) -> None:
        self._go_to_board(PERSON)

    def _watch(self) -> None:
        if (source := self._bot()) is not None:
            self._go_to_board(Who("code", source.name))
            self.model.match.run()
            self.model.refresh()

    def _go_to_board(self, who: Who) -> None:
        if self._climbing:
            self.work.stop()
            self._stopped()
        self.model.rig(None, [who, Who("built-in", self._rungs[self._selected].name)])
        self.play_wanted.emit()
