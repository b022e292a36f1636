"""Alpha-beta to a limited depth, for two seats that take turns and see everything.

evaluate  a guess at an unfinished state: a number, higher when the first seat is better off
value     a guess, or for a game that is won after n more moves, WIN - n; a draw is 0
depth     moves ahead, counting both seats'
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from math import inf, nextafter
from time import perf_counter
from typing import Any, Generic, NamedTuple

from desktop_app.core.game import Game, M, S, Seat
from desktop_app.core.steps import SLICE_SECONDS

WIN = 2e12
SURE = 1e12  # Guesses are held within this, so anything beyond is a win or a loss.
DEEPEST = 64
TABLE_SIZE = 300_000  # Positions that a table holds before it starts afresh.

Row = tuple[Any, float | None, str]  # As in `explain.Lookahead`.


class Outlook(NamedTuple):
    """What a search has found so far."""

    best: tuple[Any, ...]  # The moves that tie for first place; at depth 0, every move.
    value: float  # Theirs, to the seat that moves.
    rows: tuple[Row, ...]
    depth: int
    positions: int = 0
    seconds: float = 0.0
    to_the_end: bool = False  # Whether no guess was needed.


def row(move: Any, value: float | None, exact: bool = True) -> Row:
    if value is not None and abs(value) > SURE:
        return move, round(WIN - abs(value)), "win" if value > 0 else "loss"
    return move, value, "exact" if exact else "at most"


def most_stubborn(game: Game[S, Any, M], state: S, moves: tuple[M, ...]) -> tuple[M, ...]:
    """Those of `moves` that leave the opponent the fewest ways to win at once."""
    [seat] = game.waiting(state)

    def wins_after(move: M) -> int:
        after = game.play(state, seat, move)
        replies = [
            game.play(after, s, m) for s in game.waiting(after) for m in game.moves(after, s)
        ]
        ends = [game.scores(each) for each in replies if not game.waiting(each)]
        return sum(scores[1 - seat] > scores[seat] for scores in ends)

    wins = [wins_after(move) for move in moves]
    return tuple(move for move, count in zip(moves, wins, strict=True) if count == min(wins))


def paced(
    rounds: Iterator[Outlook | None],
    moves: Sequence[Any],
    seconds: float | None,
    clock: Callable[[], float],
) -> Iterator[Outlook]:
    """The latest outlook of `rounds` after each slice, and once they end or the time is up."""
    outlook, used, resumed = Outlook(tuple(moves), 0.0, (), 0), 0.0, clock()
    for found in rounds:
        outlook = found or outlook
        if (elapsed := clock() - resumed) >= SLICE_SECONDS:
            used += elapsed
            yield outlook._replace(seconds=used)
            if seconds is not None and used >= seconds and outlook.depth:
                return
            resumed = clock()
    yield outlook._replace(seconds=used + clock() - resumed)


class AlphaBetaSearch(Generic[S, M]):
    """One search, which goes a move deeper each time round and remembers what it has met.

    With `keep`, it follows only the so many moves that `evaluate` likes best in each position.
    """

    def __init__(
        self,
        game: Game[S, Any, M],
        evaluate: Callable[[S], float],
        *,
        keep: int | None = None,
        clock: Callable[[], float] = perf_counter,
    ) -> None:
        self._game, self._evaluate, self._keep, self._clock = game, evaluate, keep, clock
        # For a state: the depth searched, the least and most it is worth, and its best move.
        self._table: dict[S, tuple[float, float, float, M]] = {}
        self._static_values: dict[S, tuple[float, bool]] = {}
        self._positions = self._guesses = 0
        self._pause_at = 0.0

    def deepen(
        self, state: S, depth: int | None = None, seconds: float | None = None
    ) -> Iterator[Outlook]:
        """The deepest finished look, after each slice, until either limit or a sure result.

        Depth 1 is always finished. Time between reports does not count.
        """
        [seat] = self._game.waiting(state)
        self._pause_at = self._clock() + SLICE_SECONDS
        rounds = self._rounds(state, seat, depth or DEEPEST)
        for outlook in paced(rounds, self._game.moves(state, seat), seconds, self._clock):
            yield outlook._replace(positions=self._positions)
            self._pause_at = self._clock() + SLICE_SECONDS

    def _rounds(self, state: S, seat: Seat, deepest: int) -> Iterator[Outlook | None]:
        """An outlook for each depth, and None whenever it may be time to pause."""
        game, sign = self._game, -1 if seat else 1
        moves = game.moves(state, seat)
        order = yield from self._promising(state, seat)
        for depth in range(1, deepest + 1):
            values: dict[M, float] = {}
            rows = {move: row(move, None) for move in moves}
            best, guesses = -inf, self._guesses
            for move in order:
                after = game.play(state, seat, move)
                floor = nextafter(best, -inf)  # Just below the best, so that ties are exact.
                window = (-inf, -floor) if seat else (floor, inf)
                value = sign * (yield from self._value(after, depth - 1, 1, *window))
                if value <= floor and abs(value) > SURE:  # Find out just how soon it ends.
                    value = sign * (yield from self._value(after, depth - 1, 1, -inf, inf))
                values[move], rows[move] = value, row(move, value + 0, value > floor)
                best = max(best, value)
            order.sort(key=values.__getitem__, reverse=True)
            tied = tuple(move for move in moves if values.get(move) == best)
            if best < -SURE:
                tied = most_stubborn(game, state, tied)
            ended = guesses == self._guesses
            yield Outlook(tied, best, tuple(rows.values()), depth, to_the_end=ended)
            if ended or abs(best) > SURE:
                return

    def _static_value(self, state: S) -> tuple[float, bool]:
        """A state's value to the first seat without looking ahead, and whether it is a guess."""
        seen = self._static_values.get(state)
        if seen is None:
            if self._game.waiting(state):
                seen = max(-SURE, min(SURE, self._evaluate(state))), True
            else:
                first, second = self._game.scores(state)
                seen = WIN * ((first > second) - (first < second)), False
            if len(self._static_values) >= TABLE_SIZE:
                self._static_values.clear()
            self._static_values[state] = seen
        return seen

    def _promising(self, state: S, seat: Seat) -> Generator[None, None, list[M]]:
        """The moves to follow, those that look best first."""
        looks = {}
        for move in self._game.moves(state, seat):
            looks[move] = self._static_value(self._game.play(state, seat, move))[0]
            if self._clock() >= self._pause_at:
                yield None
        return sorted(looks, key=looks.__getitem__, reverse=not seat)[: self._keep]

    def _value(
        self, state: S, depth: int, ply: int, alpha: float, beta: float
    ) -> Generator[None, None, float]:
        """To the first seat. It is exact between alpha and beta, and a bound outside them."""
        self._positions += 1
        if self._clock() >= self._pause_at:
            yield None
        game = self._game
        if depth == 0 or not (waiting := game.waiting(state)):
            value, guessed = self._static_value(state)
            self._guesses += guessed
            return _later(value, ply)
        seat, guesses = waiting[0], self._guesses
        if known := self._table.get(state):
            searched, least, most = known[0], _later(known[1], ply), _later(known[2], ply)
            if searched >= depth and (least == most or least >= beta or most <= alpha):
                self._guesses += searched < inf
                return most if most <= alpha else least
        if depth > 1 or self._keep:
            order = yield from self._promising(state, seat)
        else:
            order = list(game.moves(state, seat))
        if known:
            order.remove(known[3])
            order.insert(0, known[3])
        low, high, best, choice = alpha, beta, inf if seat else -inf, order[0]
        for move in order:
            after = game.play(state, seat, move)
            value = yield from self._value(after, depth - 1, ply + 1, low, high)
            if value < best if seat else value > best:
                best, choice = value, move
                low, high = (low, min(high, best)) if seat else (max(low, best), high)
                if low >= high:
                    break
        if len(self._table) >= TABLE_SIZE:
            self._table.clear()
        here = _later(best, -ply)
        self._table[state] = (
            inf if guesses == self._guesses else depth,
            here if best > alpha else -inf,
            here if best < beta else inf,
            choice,
        )
        return best


def _later(value: float, moves: int) -> float:
    """A value as it looks from so many moves earlier, when any win or loss is further off."""
    return value - moves if value > SURE else value + moves if value < -SURE else value
