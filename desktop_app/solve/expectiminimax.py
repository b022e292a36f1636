"""Expectiminimax: the first seat takes the most, the second the least, and luck the average.

value   the first seat's mean score: a Fraction if the game's scores are, and otherwise a float
depth   how many more moves to look at, or None for all of them; luck's turns are not counted

The second seat, if there is one, wins what the first loses. A game that can go round in circles
needs a depth.
"""

from collections.abc import Callable, Generator, Iterable
from fractions import Fraction
from time import perf_counter
from typing import Any, Generic, TypeVar

from desktop_app.core.game import Game, M, S, Seat, V
from desktop_app.core.steps import SLICE_SECONDS, finish

T = TypeVar("T")
Value = Any  # A Fraction or a float.
Work = Generator[None, None, T]  # Pauses every few milliseconds, and returns its answer.

MOST_REMEMBERED = 200_000  # Positions kept from one question to the next.


def mean(outcomes: Iterable[tuple[Value, Fraction]]) -> Value:
    """The average of values with these odds. It is exact if they all are."""
    return sum(
        value * (odds.numerator / odds.denominator) if type(value) is float else value * odds
        for value, odds in outcomes
    )


class Expectiminimax(Generic[S, V, M]):
    """`evaluate` guesses a state's value where the depth runs out. Without it, the guess is 0."""

    def __init__(self, game: Game[S, V, M], evaluate: Callable[[S], Value] | None = None) -> None:
        self._game, self._evaluate = game, evaluate
        self._states: dict[tuple[S, int | None, bool], Value] = {}
        self._views: dict[tuple[V, Seat, int | None], dict[M, Value]] = {}
        self._pause_at = 0.0
        self.visited = 0  # Positions worked out so far; one that is remembered counts once.

    def value(self, state: S, depth: int | None = None) -> Value:
        """What a state is worth to the first seat, if everybody can see all of it."""
        self._begin()
        return finish(self._value(state, depth, fair=False))

    def values(self, state: S, depth: int | None = None) -> dict[M, Value]:
        """What each move is worth to the mover, if everybody can see all of the state."""
        self._begin()
        if self._game.chance(state) or not (waiting := self._game.waiting(state)):
            return {}
        return _for(waiting[0], finish(self._seen(state, waiting[0], depth)))

    def values_in(self, view: V, seat: Seat, depth: int | None = None) -> dict[M, Value]:
        """What each move is worth to a seat, if every later choice too is made from a view.

        For a lone player this is the best that can be done. Two players each go by the odds that
        `worlds` gives them: neither bluffs, nor reads anything into the other's moves.
        """
        return finish(self.values_in_steps(view, seat, depth))

    def values_in_steps(
        self, view: V, seat: Seat, depth: int | None = None
    ) -> Work[dict[M, Value]]:
        """`values_in`, in slices. Work that is dropped half-way is not wasted."""
        self._begin()
        return _for(seat, (yield from self._unseen(view, seat, depth)))

    def _begin(self) -> None:
        if len(self._states) > MOST_REMEMBERED:
            self._states.clear()
            self._views.clear()
        self._pause_at = perf_counter() + SLICE_SECONDS

    def _value(self, state: S, depth: int | None, fair: bool) -> Work[Value]:
        key = state, depth, fair
        if (value := self._states.get(key)) is not None:
            return value
        if perf_counter() > self._pause_at:
            yield
            self._pause_at = perf_counter() + SLICE_SECONDS
        game = self._game
        if chances := game.chance(state):
            outcomes = []
            for after, odds in chances:
                outcomes.append(((yield from self._value(after, depth, fair)), odds))
            value = mean(outcomes)
        elif not (waiting := game.waiting(state)):
            value = _number(game.scores(state)[0])
        elif depth is not None and depth <= 0:
            value = _number(self._evaluate(state)) if self._evaluate else 0.0
        else:
            seat = waiting[0]
            best = min if seat else max
            if fair:
                hopes = yield from self._unseen(game.view(state, seat), seat, depth)
                after = game.play(state, seat, best(hopes, key=hopes.__getitem__))
                value = yield from self._value(after, _less(depth), fair)
            else:
                value = best((yield from self._seen(state, seat, depth)).values())
        self.visited += 1
        self._states[key] = value
        return value

    def _seen(self, state: S, seat: Seat, depth: int | None) -> Work[dict[M, Value]]:
        values = {}
        for move in self._game.moves(state, seat):
            after = self._game.play(state, seat, move)
            values[move] = yield from self._value(after, _less(depth), fair=False)
        return values

    def _unseen(self, view: V, seat: Seat, depth: int | None) -> Work[dict[M, Value]]:
        key = view, seat, depth
        if (known := self._views.get(key)) is not None:
            return known
        worlds, values = self._game.worlds(view), {}
        for move in self._game.moves(worlds[0][0], seat):
            outcomes = []
            for world, odds in worlds:
                after = self._game.play(world, seat, move)
                outcomes.append(((yield from self._value(after, _less(depth), fair=True)), odds))
            values[move] = mean(outcomes)
        self._views[key] = values
        return values


def _number(score: Value) -> Value:
    return score if type(score) is Fraction else float(score)


def _less(depth: int | None) -> int | None:
    return None if depth is None else depth - 1


def _for(seat: Seat, values: dict[M, Value]) -> dict[M, Value]:
    # Subtracted, because negating 0.0 gives a zero that is printed with a minus sign.
    return {move: 0 - value if seat else value for move, value in values.items()}
