"""Counting what someone plays, and what they play after what."""

from collections import Counter, defaultdict
from collections.abc import Callable

from desktop_app.core.game import Seat, Trail
from desktop_app.core.repeated import Move, Repeated

Played = tuple[Trail[Move], Trail[Move]]  # Each seat's finished rounds.
Row = str | tuple[Move, Move] | None
# The row in which a seat's move is counted, given its place; None if too little came before it.
RowRule = Callable[[Repeated, Played, Seat, int], Row]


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


def outcome(game: Repeated, moves: tuple[Move, Move], seat: Seat) -> str:
    """+ if that seat scored more than the other, = if the same, - if less."""
    mine, theirs = game.payoffs[moves][seat], game.payoffs[moves][1 - seat]
    return "+" if mine > theirs else "-" if mine < theirs else "="


def last_move(game: Repeated, played: Played, seat: Seat, place: int) -> Row:
    return played[seat][place - 1] if place > 0 else None


def last_two(game: Repeated, played: Played, seat: Seat, place: int) -> Row:
    return (played[seat][place - 2], played[seat][place - 1]) if place > 1 else None


def last_outcome(game: Repeated, played: Played, seat: Seat, place: int) -> Row:
    if place < 1:
        return None
    moves = played[0][place - 1], played[1][place - 1]
    return moves[seat] + outcome(game, moves, seat)


class RowTable:
    """One seat's moves, counted in the rows that a rule picks from both seats' past."""

    def __init__(self, game: Repeated, seat: Seat, rule: RowRule) -> None:
        self._game, self._seat, self._rule = game, seat, rule
        self._counted: Played = (Trail(), Trail())
        self._rows: defaultdict[Row, Counter[Move]] = defaultdict(Counter)

    def count(self, played: Played) -> "RowTable":
        """Make this the table of `played`, visiting only the rounds between it and the last."""
        counted = self._counted
        old, new = len(counted[0]), len(played[0])
        if all(map(Trail.extends, played, counted)):
            self._add(played, range(old, new), 1)
        elif old - new < new and all(map(Trail.extends, counted, played)):
            self._add(counted, range(new, old), -1)
        else:
            self._rows.clear()
            self._add(played, range(new), 1)
        self._counted = played
        return self

    def _add(self, played: Played, places: range, amount: int) -> None:
        moves = played[self._seat][places.start : places.stop]
        for place, move in zip(places, moves, strict=True):
            self._rows[None][move] += amount
            if (row := self._rule(self._game, played, self._seat, place)) is not None:
                self._rows[row][move] += amount

    def row(self, after: Row) -> Counter[Move]:
        """How often each move was counted in a row; for None, how often it was played in all."""
        return self._rows[after]

    def newest(self) -> tuple[Row, Move] | None:
        """The cell that the last round added to."""
        moves = self._counted[self._seat]
        if not moves:
            return None
        return self._rule(self._game, self._counted, self._seat, len(moves) - 1), moves[-1]
