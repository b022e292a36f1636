"""The process that runs a tournament for `league.hold`. They exchange JSON lines."""

import json
import os
import sys
from base64 import b64encode
from dataclasses import replace
from threading import Thread
from time import monotonic

from desktop_app.core.catalogue import find
from desktop_app.core.entry import Entry
from desktop_app.core.game import score_range
from desktop_app.core.student_code import Limits
from desktop_app.match.tournament import plain
from desktop_app.match.tournament.event import play_tournament
from desktop_app.match.tournament.model import Interim, Tournament
from desktop_app.match.tournament.packing import PackedMeetings
from desktop_app.match.tournament.rules import TournamentRules
from desktop_app.solve.intervals import Range

_NEWS_EVERY = 0.1  # Seconds.
_PIECE = 96 * 1024  # Bytes: quick for the window to decode.
_LONGEST_REPAIR = 30_000  # Characters. A longer one would not fit in a message.


def possible_scores(entry: Entry) -> Range:
    """The least and the most that a round or game can score, in any seat."""
    ends = [end for seat in range(entry.game.seats) for end in score_range(entry.game, seat)]
    return min(ends), max(ends)


def contest_of(entry: Entry) -> TournamentRules:
    both_seats = bool(entry.sides) or not entry.game.repeated  # Somebody has to go first.
    return TournamentRules(
        entry.game,
        entry.signature,
        entry.arguments,
        entry.player,
        both_seats,
        possible_scores(entry),
    )


def main() -> None:
    entrants = []
    while "entrant" in (request := json.loads(sys.stdin.buffer.readline())):
        entrants.append(plain.entrant_from(request["entrant"]))
    Thread(target=_end_with_parent, daemon=True).start()
    plan, limits = plain.plan_from(request["plan"]), Limits(**request["limits"])
    told = 0.0

    def tell(interim: Interim) -> None:
        nonlocal told
        if monotonic() > told + _NEWS_EVERY:
            told = monotonic()
            _send({"done": interim.done, "scores": interim.scores})

    _hand_over(play_tournament(contest_of(find(plan.game)), plan, entrants, limits, tell))


def _end_with_parent() -> None:
    """The pipe closes however the parent ends, and the bots' processes end with this one."""
    os.read(0, 1)
    os._exit(0)


def _hand_over(tournament: Tournament) -> None:
    ledger = PackedMeetings.of(tournament.meetings)
    for start in range(0, len(ledger.data), _PIECE):
        _send({"ledger": b64encode(ledger.data[start : start + _PIECE]).decode()})
    for entrant, problem in tournament.faults:
        if problem.fix and len(problem.fix.text) > _LONGEST_REPAIR:
            problem = replace(problem, fix=None)
        _send({"fault": plain.data_of(problem), "entrant": entrant})
    standings = [plain.data_of(each) for each in tournament.standings]
    _send({"standings": standings, "moves": ledger.alphabet, "opening": tournament.opening})


def _send(message: dict[str, object]) -> None:
    sys.stdout.buffer.write(json.dumps(message).encode() + b"\n")
    sys.stdout.buffer.flush()
