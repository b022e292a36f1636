"""Finding everything that a bot can do in a position. Imported only in a child that proves."""
