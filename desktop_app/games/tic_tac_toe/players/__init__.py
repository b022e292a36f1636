"""Tic-tac-toe: the built-in players."""
