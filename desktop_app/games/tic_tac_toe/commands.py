"""Tic-tac-toe on the command line."""

from typing import TYPE_CHECKING

from desktop_app.cli.game_commands import ListFlag, Proofs

if TYPE_CHECKING:
    from desktop_app.analysis.bot_proof import Proof

PROOFS = Proofs(player=ListFlag("rules", "some of the eight rules, such as 1,2,4,5"))


def prove_listed(text: str) -> "Proof":
    from desktop_app.analysis.bot_proof import Proof
    from desktop_app.games.tic_tac_toe.rule_lists import tallies
    from desktop_app.players.rule_order import read_order

    return Proof(tuple(tallies(read_order(text))), exhaustive=True)
