"""Sets up the page for a lesson's step, or for a challenge."""

from collections.abc import Callable
from pathlib import Path

from desktop_app.classroom.challenges import Challenge
from desktop_app.classroom.challenges.marking import Marks
from desktop_app.classroom.lessons.model import SetUp
from desktop_app.live_match.chair import PERSON, Who
from desktop_app.runner.source import read_source
from desktop_app.runner.terms import ProblemError, Source
from desktop_app.ui.page.workshop import Workshop
from desktop_app.ui.progress import Progress
from desktop_app.ui.sitting import Sitting
from desktop_app.words import tr


class Stagehand:
    def __init__(
        self,
        sitting: Sitting,
        workshop: Workshop,
        progress: Progress,
        bring_up: Callable[[str], None],
    ) -> None:
        self.sitting = sitting
        self._workshop, self._progress, self._bring_up = workshop, progress, bring_up
        self._checked: Source | None = None

    def set_up(self, set_up: SetUp, *, afresh: bool) -> None:
        """Unless `afresh`, a match that already has the right players goes on."""
        needs_board = set_up.players or set_up.show or set_up.position is not None
        if set_up.editor_off or (needs_board and self._workshop.apart_from_the_game):
            self._workshop.show_bench(None)
        if set_up.code is not None:
            self._open_code(set_up.code)
        if set_up.blocks is not None:
            self._workshop.show_shipped(set_up.blocks)
        if set_up.players or set_up.position is not None:
            self._seat(set_up, afresh=afresh)
        if set_up.show is not None:
            self._bring_up(set_up.show)
        if set_up.players:
            self._bring_up("board")

    def _open_code(self, file: Path) -> None:
        code = self._workshop.code
        self._workshop.show_bench("code")
        try:
            code.open_own(file.name, read_source(file).text)
        except (OSError, ProblemError):
            code.show_status(tr("The lesson's file {name} cannot be read.").format(name=file.name))

    def _seat(self, set_up: SetUp, *, afresh: bool) -> None:
        match, entry = self.sitting.match, self.sitting.entry
        seats = [self._who(player) for player in set_up.players] or match.seats
        for player, who in zip(set_up.players, seats, strict=False):
            tunable = who.kind == "built-in" and entry.built_in(player).settings
            if tunable and match.bench.settings(who.name) != entry.settings(player):
                match.tune(who.name, player.partition(":")[2])
                afresh = True
        if afresh or seats != match.seats or set_up.position is not None:
            self.sitting.restart(seats, set_up.position)

    def _who(self, player: str) -> Who:
        if player == "code":
            return Who("code", self._workshop.front.source().name)
        return PERSON if player == "you" else Who("built-in", player.partition(":")[0])

    def work_on(self, challenge: Challenge) -> Source | None:
        """Open the student's own file for a challenge. Returns it, if it is ready to be marked."""
        workshop = self._workshop
        if challenge.blocks:
            workshop.show_shipped(challenge.id)
        else:
            workshop.show_bench("code")
            workshop.code.open_own(challenge.file_name, challenge.starter)
        self._checked = workshop.front.source()
        return self._checked

    def show_answer(self, challenge: Challenge) -> None:
        if challenge.blocks:
            self._workshop.show_shipped(f"answers/{challenge.id}")
        else:
            self._workshop.show_python(
                f"{Path(challenge.file_name).stem}_answer.py", challenge.answer
            )

    def award(self, challenge: Challenge, marks: Marks) -> None:
        if marks.met:
            self._progress.win_star(challenge.id)

    def marked(self, challenge: Challenge, marks: Marks) -> None:
        """The work that was opened last has been marked: point at what went wrong in it."""
        self.award(challenge, marks)
        if self._checked is not None:
            bench = self._workshop.bench_for(self._checked.name)
            bench.clear_status()
            located = [problem for problem in marks.problems if problem.line is not None]
            if located:
                bench.show_problem(self._checked, located[0], "")
