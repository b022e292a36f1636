"""One board per game. A board draws a view and emits a move."""
