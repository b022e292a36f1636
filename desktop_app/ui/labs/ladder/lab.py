"""The ladder: the bot in the editor climbs by beating each rung by more than luck."""

from pathlib import Path

from desktop_app.analysis.ladder import MATCHES, ROUNDS, RungScore, ladder_of
from desktop_app.analysis.ladder_climb import Climb
from desktop_app.core.discovery import provided
from desktop_app.core.game import fresh_seed
from desktop_app.core.student_code import Source
from desktop_app.core.translation import tr
from desktop_app.match.live.events import Faulted
from desktop_app.match.live.seat import PERSON, Who
from desktop_app.ui.closing import save_on_close
from desktop_app.ui.controls import STRETCH, Button, column, grow, label, row
from desktop_app.ui.drawing import Heading
from desktop_app.ui.labs.editor_bot import EditorBot
from desktop_app.ui.labs.lab import ExperimentLab, LabContext, set_across
from desktop_app.ui.labs.ladder.picture import FaceOff, LadderPicture, MatchTiles
from desktop_app.ui.labs.ladder.wording import rule, verdict
from desktop_app.ui.match_model import FRAME
from desktop_app.ui.progress import Progress


class Ladder(ExperimentLab):
    def __init__(self, context: LabContext) -> None:
        super().__init__(context, "", start=tr("Climb"), hint=tr("Send your bot up"), key="C")
        self._entry, self._progress = self.model.entry.fair, Progress(self.storage)
        self._rungs = [self._entry.built_in(name) for name in ladder_of(self._entry)]
        self.climb: Climb | None = None
        self.bot, self.redraw_gap = EditorBot(self), 2 * FRAME
        self._height = 0  # Of the climb, when it was last drawn.
        self._best_before = self._best
        self._selected = min(self._best, len(self._rungs) - 1)
        self.picture = LadderPicture([tr(rung.title) for rung in self._rungs])
        self.title, self.about, self.hint = Heading(), label(wrap=True), label(wrap=True)
        self.faces, self.tiles = FaceOff(), MatchTiles()
        self._lay_out()
        self.picture.chosen.connect(self._select)
        self.bot.polled.connect(self._show_status)
        save_on_close(self, self._record_rungs)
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
        self.setLayout(column(self.header(gap=2), grow(self._body), gap=6, margin=12))
        self.arrange()

    def arrange(self) -> None:
        wide = self.wide
        set_across(self._body, wide)
        self.faces.setVisible(wide)
        self._body.setSpacing(20 if wide else 4)
        self._body.setStretch(0, 3)
        self._body.setStretch(1, 2 if wide else 0)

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

    def run(self) -> None:
        if self._bot() is None:
            return
        entry, limits = self._entry, self.model.limits
        self.climb = Climb(entry, ladder_of(entry), self.bot.take(), limits, fresh_seed())
        self._best_before, self._selected, self._height = self._best, 0, 0
        self.begin(self.climb.run(), tr("Climbing…"))
        self._refresh()

    def redraw(self) -> None:
        """The chosen rung rises with the bot, unless the student has chosen another."""
        assert self.climb is not None
        if self._selected == self._height:
            self._selected = min(self.climb.height, len(self._rungs) - 1)
        self._height = self.climb.height
        self._refresh()

    def on_stopped(self) -> None:
        self.outcome.say("info", tr("Stopped."), tr("The rungs it had beaten still count."))
        self.redraw()

    def on_finished(self, result: None) -> None:
        climb = self.climb
        assert climb is not None
        self._selected = len(climb.scores) - 1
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
        words = (
            tr("It went wrong in round {number} against {rival}.")
            if fault.arguments
            else tr("It went wrong as it loaded.")
        )
        when = words.format(number=fault.number, rival=tr(self._rungs[climb.height].title))
        advice = tr("The editor shows where. Mend it, and climb again.")
        self.outcome.say("bad", tr("Your bot slipped. {when}").format(when=when), advice)
        self.bot.show_printed(tr("ladder"), climb.last_printed)
        self.bot.show_fault(fault.problem, when)

    def _select(self, rung: int) -> None:
        self._selected = rung
        self._refresh()

    def _record_rungs(self) -> None:
        for rung, score in zip(self._rungs, self.climb.scores if self.climb else [], strict=False):
            if score.beaten:
                self._progress.beat_rung(self._entry.id, rung.name)

    def _refresh(self) -> None:
        self._record_rungs()
        scores = list(self.climb.scores) if self.climb else []
        self.picture.faulted = self.climb is not None and self.climb.fault is not None
        self.picture.show_climb(scores, self._selected, self._best)
        words = tr("Your best: {best} of {rungs} rungs") if self._best else tr("Climb the ladder")
        self.heading.show_text(words.format(best=self._best, rungs=len(self._rungs)))
        self.start.setText(tr("Climb again") if self.climb else tr("Climb"))
        self._show_rung(scores[self._selected] if self._selected < len(scores) else RungScore())
        if not self.work.working:
            self._show_status()

    def _show_rung(self, score: RungScore) -> None:
        """A hint is earned by reaching the rung and not beating it."""
        rung = self._rungs[self._selected]
        title = tr("Rung {number}: {rival}").format(number=self._selected + 1, rival=tr(rung.title))
        self.title.show_text(title)
        self.tiles.show_leads(score.matches)
        here = self.climb is not None and self._selected == self.climb.height
        self.faces.show_score(tr(rung.title), score, faulted=self.picture.faulted and here)
        hint, warning = (
            provided(self._entry.id, "ui.ladder", words, {}).get(rung.name, "")
            for words in ("HINTS", "WARNINGS")
        )
        stuck = score.finished and not score.beaten and bool(hint)
        self.hint.setText(tr("Hint: {hint}").format(hint=tr(hint)) if stuck else "")
        self.hint.setVisible(stuck)
        more = verdict(score) if score.beaten else tr(warning)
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
            words.format(file=self.bot.file, old=old, matches=MATCHES, rounds=ROUNDS, rule=rule())
        )

    def _play(self) -> None:
        self._go_to_board(PERSON)

    def _watch(self) -> None:
        if (source := self._bot()) is not None:
            self._go_to_board(Who("code", source.name))
            self.model.match.run()
            self.model.refresh()

    def _go_to_board(self, who: Who) -> None:
        self.stop()
        self.model.rig(None, [who, Who("built-in", self._rungs[self._selected].name)])
        self.play_wanted.emit()
