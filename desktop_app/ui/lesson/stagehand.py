"""Sets up the page for a lesson's step, or for a challenge."""

from pathlib import Path

from desktop_app.classroom.challenges import Challenge
from desktop_app.classroom.challenges.marking import Marks
from desktop_app.classroom.lessons.model import SetUp
from desktop_app.live_match.chair import PERSON, Who
from desktop_app.runner.source import read_source
from desktop_app.runner.terms import ProblemError, Source
from desktop_app.ui.page.labs import Labs
from desktop_app.ui.page.table import Table
from desktop_app.ui.page.workshop import Workshop
from desktop_app.ui.progress import Progress
from desktop_app.ui.sitting import Sitting
from desktop_app.words import tr


def _sets_the_table(set_up: SetUp) -> bool:
    return bool(set_up.players) or set_up.position is not None or set_up.x_ray is not None


class Stagehand:
    def __init__(
        self,
        sitting: Sitting,
        workshop: Workshop,
        progress: Progress,
        table: Table,
        labs: Labs,
    ) -> None:
        self.sitting = sitting
        self._workshop, self._progress, self._table = workshop, progress, table
        self._labs = labs
        self._checked: Source | None = None

    def set_up(self, set_up: SetUp, *, afresh: bool, resumed: bool = False) -> None:
        """Unless `afresh`, a match that already has the right players goes on.

        At a step that is `resumed`, they also keep the student's settings, such as a rule list.
        """
        self.open_work(set_up)
        entry = self.sitting.entry
        if set_up.rules and entry.vary and entry.vary(set_up.rules).variant != entry.variant:
            self.sitting.vary(set_up.rules)
        if _sets_the_table(set_up):
            self._seat(set_up, afresh=afresh, resumed=resumed)
        if set_up.show is not None and set_up.show in entry.labs:
            if (lab := self._labs.open(set_up.show)) and set_up.exhibit:
                lab.bring_up(set_up.exhibit)
            return
        if set_up.show is not None or _sets_the_table(set_up):
            self._labs.play()
        if set_up.show is not None:
            self._table.why.reset()
            self._table.stage.bring_up(set_up.show)
        if set_up.players:
            self._table.stage.bring_up("board")

    def open_work(self, set_up: SetUp) -> None:
        """Only the step's part in the editor."""
        needs_board = set_up.show or _sets_the_table(set_up)
        if set_up.editor_off or (needs_board and self._workshop.apart_from_the_game):
            self._workshop.show_bench(None)
        if set_up.code is not None:
            self._open_code(set_up.code)
        if set_up.blocks is not None:
            self._workshop.show_shipped(set_up.blocks)

    def _open_code(self, file: Path) -> None:
        code = self._workshop.code
        self._workshop.show_bench("code")
        try:
            code.open_own(file.name, read_source(file).text)
        except (OSError, ProblemError):
            code.show_status(tr("The lesson's file {name} cannot be read.").format(name=file.name))

    def _seat(self, set_up: SetUp, *, afresh: bool, resumed: bool) -> None:
        match, entry = self.sitting.match, self.sitting.entry
        seats = [self._who(player) for player in set_up.players] or match.seats
        untouched = resumed and not afresh and seats == match.seats
        for player, who in zip(() if untouched else set_up.players, seats, strict=False):
            tunable = who.kind == "built-in" and entry.built_in(player).settings
            if tunable and match.bench.settings(who.name) != entry.settings(player):
                match.tune(who.name, player.partition(":")[2])
                afresh = True
        x_ray = None if set_up.x_ray == "off" else set_up.x_ray
        if x_ray != entry.x_ray:
            self.sitting.rig(x_ray, seats)
        elif afresh or seats != match.seats or set_up.position is not None:
            self.sitting.restart(seats, set_up.position)

    def _who(self, player: str) -> Who:
        if player == "code":
            front, code = self._workshop.front, self._workshop.code
            return Who("code", (code.bot() if front is code else front.source()).name)
        return PERSON if player == "you" else Who("built-in", player.partition(":")[0])

    def begin(self, challenge: Challenge) -> None:
        """Open the student's file and, if it is a bot, seat it against its opponent."""
        self.work_on(challenge)
        if challenge.opponent:
            self.set_up(SetUp(players=("code", challenge.opponent)), afresh=False)

    def work_on(self, challenge: Challenge) -> Source:
        """Open the student's own file for a challenge."""
        workshop = self._workshop
        if challenge.blocks:
            workshop.show_shipped(challenge.id)
        else:
            workshop.show_bench("code")
            workshop.code.open_own(challenge.file_name, challenge.starter)
        self._checked = workshop.front.source()
        return self._checked

    def show_answer(self, challenge: Challenge) -> None:
        self._progress.see_answer(challenge.id)
        if challenge.blocks:
            self._workshop.show_shipped(f"answers/{challenge.id}")
        else:
            self._workshop.show_python(
                f"{Path(challenge.file_name).stem}_answer.py", challenge.answer
            )

    def test_blocks(self) -> None:
        self._workshop.blocks.test()

    def blocks_marked(self, challenge: Challenge, marks: Marks) -> None:
        """Testing our own answer wins nothing."""
        ours = Path(self._workshop.blocks.source().name).name.startswith(f"{challenge.id}_answer")
        if marks.met and not ours:
            self._progress.win_star(challenge.id)

    def marked(self, challenge: Challenge, marks: Marks) -> None:
        """The code that was opened last has been marked: point at what went wrong in it."""
        if marks.met:
            self._progress.win_star(challenge.id)
        self._workshop.code.clear_status()
        located = [problem for problem in marks.problems if problem.line is not None]
        if located and self._checked is not None:
            self._workshop.code.show_problem(self._checked, located[0], "")
