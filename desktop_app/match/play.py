"""Playing a match from start to end, for callers that can wait."""

from collections.abc import Sequence

from desktop_app.core import AnyPlayer, stream
from desktop_app.match.referee import Referee


def play(referee: Referee, players: Sequence[AnyPlayer], results: int) -> None:
    """Play until so many rounds or games are finished. The record survives a player's fault."""
    streams = [stream(referee.seed, "seat", seat) for seat in range(len(players))]
    while len(referee.record.results) < results and not referee.full:
        if not referee.tickets:
            referee.next_game()
        for seat, ticket in list(referee.tickets.items()):
            decision = players[seat](ticket.turn, streams[seat])
            if not referee.submit(ticket, decision):
                raise ValueError(f"seat {seat} chose the illegal move {decision.move!r}")
