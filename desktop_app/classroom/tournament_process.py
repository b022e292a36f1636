"""The job that plays a tournament in a worker process, for `tournament.hold`."""

from base64 import b64encode
from collections.abc import Generator
from dataclasses import replace
from typing import Any

from desktop_app.core.catalogue import find
from desktop_app.core.entry import Entry
from desktop_app.core.game import possible_scores
from desktop_app.core.student_code import Limits
from desktop_app.match.tournament import plain
from desktop_app.match.tournament.packing import PackedMeetings
from desktop_app.match.tournament.round_robin import play_tournament
from desktop_app.match.tournament.rules import TournamentRules
from desktop_app.sandbox.worker_process import Part, report

_PART_BYTES = 64 * 1024  # Quick for the window to decode.
_LONGEST_REPAIR = 30_000  # Characters. A longer one would swell the saved tournament.


def rules_of(entry: Entry) -> TournamentRules:
    both_seats = bool(entry.sides) or not entry.game.repeated  # Somebody has to go first.
    return TournamentRules(
        entry.game,
        entry.signature,
        entry.arguments,
        entry.player,
        both_seats,
        possible_scores(entry.game),
    )


def play(plan_data: Any, limits: Any, *entrants: Any) -> Generator[Part, None, dict[str, object]]:
    """Reports the fields of `Interim`. The meetings and the faults come in parts."""
    plan = plain.plan_from(plan_data)
    tournament = play_tournament(
        rules_of(find(plan.game)),
        plan,
        [plain.entrant_from(each) for each in entrants],
        Limits(**limits),
        lambda interim: report((interim.done, interim.scores)),
    )
    packed = PackedMeetings.of(tournament.meetings)
    for start in range(0, len(packed.data), _PART_BYTES):
        yield Part({"meetings": b64encode(packed.data[start : start + _PART_BYTES]).decode()})
    for entrant, problem in tournament.faults:
        if problem.fix and len(problem.fix.text) > _LONGEST_REPAIR:
            problem = replace(problem, fix=None)
        yield Part({"entrant": entrant, "problem": plain.data_of(problem)})
    standings = [plain.data_of(each) for each in tournament.standings]
    return {"standings": standings, "moves": packed.alphabet, "opening": tournament.opening}
