"""Payoff tables: the built-in players."""
