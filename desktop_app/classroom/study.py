"""The class study: how random a class is, from what its students played by hand."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from desktop_app.analysis.luck import lucky_range
from desktop_app.analysis.randomness import Finding, Report, Spell, logged_spells, report
from desktop_app.classroom.collecting import HandIn
from desktop_app.core.repeated import Repeated
from desktop_app.core.translation import tr
from desktop_app.workspace.csv_writer import Row, Separators, csv_bytes, fixed

FLAGGED_BY_LUCK = 0.05  # The most often that a report finds a habit in a truly random player.
LOPSIDED = 0.25  # One student's share of the rounds, from which the class's report is much theirs.


class StudentReport(NamedTuple):
    name: str
    report: Report


@dataclass(frozen=True)
class ClassStudy:
    pooled: Report
    students: tuple[StudentReport, ...]  # Everybody who handed in, even with no rounds.

    @property
    def players(self) -> list[StudentReport]:
        return [each for each in self.students if each.report.rounds]

    @property
    def flagged(self) -> list[StudentReport]:
        return [each for each in self.students if each.report.habits]

    @property
    def beyond_luck(self) -> bool:
        """Whether more are flagged than would be if everybody were truly random."""
        return len(self.flagged) > lucky_range(len(self.players), FLAGGED_BY_LUCK)[1]

    @property
    def loudest(self) -> StudentReport | None:
        """Whoever played so much more than the others that the pooled report leans their way."""
        players = self.players
        if len(players) < 2:
            return None
        most = max(players, key=lambda each: each.report.rounds)
        own, everyone = most.report.rounds, self.pooled.rounds
        usual = (everyone - own) / (len(players) - 1)
        return most if own >= LOPSIDED * everyone and own > 3 * usual else None


def conduct(game: Repeated, hand_ins: Sequence[HandIn]) -> Generator[float, None, ClassStudy]:
    """Yields the share that is done. Bots play no part, so a broken one costs nobody's rounds."""
    everyone: list[Spell] = []
    students = []
    for done, hand_in in enumerate(hand_ins):
        spells: list[Spell] = []
        for match in hand_in.by_hand:
            spells += logged_spells(game, match.seat, match.results)
            yield done / len(hand_ins)
        students.append(StudentReport(hand_in.name, report(game, spells)))
        everyone += spells
    return ClassStudy(report(game, everyone), tuple(students))


def to_csv(
    study: ClassStudy,
    names: Callable[[Finding], tuple[str, str]],
    separators: Separators | None = None,
) -> bytes:
    """A row for each finding of the class, then of each student. `names` gives topic and choice."""
    what = [tr("Who"), tr("Students"), tr("Rounds"), tr("Topic"), tr("Choice")]
    counts = [tr("Count"), tr("Out of"), tr("Share"), tr("Luck from"), tr("Luck to")]
    rows: list[Row] = [[*what, *counts, tr("Habit")]]
    reports = [(tr("The whole class"), len(study.players), study.pooled)]
    reports += [(each.name, 1, each.report) for each in study.players]
    for who, students, its in reports:
        for each in its.findings:
            share = fixed(each.share) if each.tries else None
            figures = [each.count, each.tries, share, each.low, each.high]
            habit = tr("yes") if each.is_habit else tr("no")
            rows.append([who, students, its.rounds, *names(each), *figures, habit])
    return csv_bytes(rows, separators)
