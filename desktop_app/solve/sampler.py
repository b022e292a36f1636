"""Judging a move by trying it many times, in games that come to an end."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from random import Random
from typing import Any

from desktop_app.core.game import (
    AnyGame,
    AnyPlayer,
    Game,
    M,
    NoSecrets,
    Odds,
    S,
    Seat,
    Turn,
    V,
    draw,
)
from desktop_app.core.steps import finish
from desktop_app.solve.expectiminimax import Expectiminimax, Value, Work

CERTAIN = Fraction(1)


def play_on(game: Game[S, V, M], state: S, rng: Random, policy: AnyPlayer) -> S:
    """The end of one game in which `policy` makes every move, from the mover's view alone."""
    while True:
        if odds := game.chance(state):
            state = draw(odds, rng)
        elif waiting := game.waiting(state):
            seat = waiting[0]
            turn = Turn(seat, game.view(state, seat), game.moves(state, seat))
            state = game.play(state, seat, policy(turn, rng).move)
        else:
            return state


def sample(
    game: Game[S, V, M], view: V, seat: Seat, move: M, rng: Random, policy: AnyPlayer
) -> float:
    """A seat's score in one game: draw a world, make the move, and let `policy` play on."""
    world = draw(game.worlds(view), rng)
    return float(game.scores(play_on(game, game.play(world, seat, move), rng, policy))[seat])


def foreseen(
    game: Game[S, V, M],
    view: V,
    seat: Seat,
    rng: Random,
    evaluate: Callable[[S], Value] | None = None,
    depth: int | None = None,
) -> dict[M, float]:
    """Determinization: each move's score in one world whose secrets and luck are all known.

    For a lone player the average of these is too hopeful, because later moves use that knowledge.
    """
    return finish(foreseen_steps(game, view, seat, rng, evaluate, depth))


def foreseen_steps(
    game: Game[S, V, M],
    view: V,
    seat: Seat,
    rng: Random,
    evaluate: Callable[[S], Value] | None = None,
    depth: int | None = None,
) -> Work[dict[M, float]]:
    """`foreseen`, in slices."""
    world = draw(game.worlds(view), rng)
    guess = None if evaluate is None else lambda counted: evaluate(counted[0])
    search: Expectiminimax[Any, Any, M] = Expectiminimax(_Determinized(game, world, rng), guess)
    values = yield from search.values_in_steps((world, 0), seat, depth)
    return {move: float(value) for move, value in values.items()}


Counted = tuple[Any, int]  # A state, and how many turns luck has had.


class _Determinized(NoSecrets[Counted]):
    """A game with no secrets, whose luck is stacked like a deck.

    Luck's first turn uses the first seed whatever was played before it, its second the second,
    and so on. So the card that a player turns down is the card that the dealer gets.
    """

    repeated = False

    def __init__(self, game: AnyGame, world: Any, rng: Random) -> None:
        self._game, self._world, self._rng = game, world, rng
        self._seeds: list[int] = []
        self.seats = game.seats

    def start(self) -> Counted:
        return self._world, 0

    def waiting(self, state: Counted) -> tuple[Seat, ...]:
        return self._game.waiting(state[0])

    def moves(self, state: Counted, seat: Seat) -> Sequence[Any]:
        return self._game.moves(state[0], seat)

    def play(self, state: Counted, seat: Seat, move: Any) -> Counted:
        return self._game.play(state[0], seat, move), state[1]

    def chance(self, state: Counted) -> Odds[Counted]:
        real, used = state
        if not (odds := self._game.chance(real)):
            return ()
        if used == len(self._seeds):
            self._seeds.append(self._rng.getrandbits(64))
        return [((draw(odds, Random(self._seeds[used])), used + 1), CERTAIN)]

    def scores(self, state: Counted) -> tuple[float, ...]:
        return tuple(map(float, self._game.scores(state[0])))
