"""A finished match, to be watched again from its moves alone. No student code runs."""

from collections.abc import Iterable, Sequence
from random import Random

from desktop_app.catalogue import Entry
from desktop_app.core import AnyDecision, AnyPlayer, AnyTurn, Decision
from desktop_app.live_match.chair import Who
from desktop_app.live_match.match import LiveMatch
from desktop_app.match.referee import Referee
from desktop_app.match.tournament.model import Meeting
from desktop_app.runner.terms import Limits


def rerun(entry: Entry, meeting: Meeting, names: Sequence[str]) -> LiveMatch:
    referee = Referee(entry.game, meeting.seed, meeting.won + meeting.drawn + meeting.lost)
    match = LiveMatch(entry, referee, [Who("recording", name) for name in names], Limits())
    for chair, moves in zip(match.chairs, meeting.moves, strict=True):
        chair.replace(_repeating(moves))
    return match


def _repeating(moves: Iterable[object]) -> AnyPlayer:
    remaining = iter(moves)

    def player(turn: AnyTurn, rng: Random) -> AnyDecision:
        return Decision(next(remaining, turn.moves[0]))

    return player
