"""A bot in a tournament: many matches side by side, in one process."""
