"""Nim on the command line."""

from desktop_app.cli.game_commands import ListFlag, Proofs

PROOFS = Proofs(variant=ListFlag("heaps", "where a game of nim starts (3,4,5)"))
