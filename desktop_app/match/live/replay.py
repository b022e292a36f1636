"""A finished match, to be watched again from its moves alone. No student code runs."""

from collections.abc import Iterable, Sequence
from random import Random

from desktop_app.core.entry import Entry
from desktop_app.core.game import AnyDecision, AnyPlayer, AnyTurn, Decision
from desktop_app.core.student_code import Limits
from desktop_app.match.live.match import LiveMatch
from desktop_app.match.live.seat import Who
from desktop_app.match.referee import Referee
from desktop_app.match.tournament.model import Meeting


def rerun(entry: Entry, meeting: Meeting, names: Sequence[str]) -> LiveMatch:
    referee = Referee(entry.game, meeting.seed, meeting.won + meeting.drawn + meeting.lost)
    match = LiveMatch(entry, referee, [Who("recording", name) for name in names], Limits())
    for live_seat, moves in zip(match.live_seats, meeting.moves, strict=True):
        live_seat.replace(_repeating(moves))
    return match


def _repeating(moves: Iterable[object]) -> AnyPlayer:
    remaining = iter(moves)

    def player(turn: AnyTurn, rng: Random) -> AnyDecision:
        return Decision(next(remaining, turn.moves[0]))

    return player
