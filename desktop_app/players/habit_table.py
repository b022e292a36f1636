"""Counting what someone plays, and what they play after what."""

from collections import Counter, defaultdict

from desktop_app.core import Trail
from desktop_app.games.repeated import Move


class HabitTable:
    """The transition matrix of one seat's moves."""

    def __init__(self) -> None:
        self._counted: Trail[Move] = Trail()
        self._rows: defaultdict[Move | None, Counter[Move]] = defaultdict(Counter)

    def count(self, moves: Trail[Move]) -> "HabitTable":
        """Make this the table of `moves`, counting only what is new."""
        start = len(self._counted)
        if not moves.extends(self._counted):
            self._rows.clear()
            start = 0
        before = moves[start - 1] if start else None
        for move in moves[start:]:
            self._rows[None][move] += 1
            if before is not None:
                self._rows[before][move] += 1
            before = move
        self._counted = moves
        return self

    def row(self, after: Move | None) -> Counter[Move]:
        """How often each move followed `after`; for None, how often each was played in all."""
        return self._rows[after]
