"""Players: algorithms and habits turned into decisions."""
