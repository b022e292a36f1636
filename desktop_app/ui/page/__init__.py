"""The one page that serves every game."""
