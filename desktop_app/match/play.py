"""Playing a match from start to end, for callers that can wait."""

import gc
from collections.abc import Sequence
from random import Random

from desktop_app.core.game import AnyPlayer, Forgetful, Learner, stream
from desktop_app.match.referee import Referee

STRETCH = 1000  # Results.


def play(referee: Referee, players: Sequence[AnyPlayer], results: int) -> None:
    """Play until so many rounds or games are finished. The record survives a player's fault."""
    streams = [stream(referee.seed, "seat", seat) for seat in range(len(players))]
    try:
        while len(referee.record.results) < results and not referee.full:
            _play_on(referee, players, streams, min(results, len(referee.record.results) + STRETCH))
            # The collector would walk the whole record again and again, so that every round of
            # a long match cost more than the last.
            gc.freeze()
    finally:
        gc.unfreeze()


def _play_on(
    referee: Referee, players: Sequence[AnyPlayer], streams: Sequence[Random], results: int
) -> None:
    seated: Sequence[object] = players
    fresh_starts = [player.new_game for player in seated if isinstance(player, Forgetful)]
    anyone_learns = any(isinstance(player, Learner) for player in players)
    while len(referee.record.results) < results and not referee.full:
        if not referee.tickets:
            referee.next_game()
            for start_afresh in fresh_starts:
                start_afresh()
        for seat, ticket in list(referee.tickets.items()):
            decision = players[seat](ticket.turn, streams[seat])
            if not referee.submit(ticket, decision):
                raise ValueError(f"seat {seat} chose the illegal move {decision.move!r}")
        if anyone_learns and referee.over:
            teach(referee, players)


def teach(referee: Referee, players: Sequence[AnyPlayer | None]) -> None:
    """Tell the players that learn how the game that has just ended went."""
    result = referee.record.results[-1]
    for seat, player in enumerate(players):
        if isinstance(player, Learner):
            plays = [each for each in referee.record.plays_of(result) if each.seat == seat]
            moves = [(referee.game.view(each.before, seat), each.decision.move) for each in plays]
            player.learn(moves, result.scores[seat])
