"""Kuhn poker on the command line."""

AUDIT_GAMES = 10_000  # The stakes vary, so a peek gains little and luck hides it for longer.
