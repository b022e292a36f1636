"""Playing a match from start to end, for callers that can wait."""

from collections.abc import Sequence

from desktop_app.core import AnyPlayer, Forgetful, Learner, stream
from desktop_app.match.referee import Referee


def play(referee: Referee, players: Sequence[AnyPlayer], results: int) -> None:
    """Play until so many rounds or games are finished. The record survives a player's fault."""
    streams = [stream(referee.seed, "seat", seat) for seat in range(len(players))]
    while len(referee.record.results) < results and not referee.full:
        if not referee.tickets:
            referee.next_game()
            for player in players:
                if isinstance(player, Forgetful):
                    player.new_game()
        for seat, ticket in list(referee.tickets.items()):
            decision = players[seat](ticket.turn, streams[seat])
            if not referee.submit(ticket, decision):
                raise ValueError(f"seat {seat} chose the illegal move {decision.move!r}")
        if not referee.tickets:
            teach(referee, players)


def teach(referee: Referee, players: Sequence[AnyPlayer | None]) -> None:
    """Tell the players that learn how the game that has just ended went."""
    result = referee.record.results[-1]
    for seat, player in enumerate(players):
        if isinstance(player, Learner):
            plays = [each for each in referee.record.plays_of(result) if each.seat == seat]
            moves = [(referee.game.view(each.before, seat), each.decision.move) for each in plays]
            player.learn(moves, result.scores[seat])
