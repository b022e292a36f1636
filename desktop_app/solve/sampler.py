"""Judging a move by trying it many times, in games that come to an end."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from random import Random
from typing import Any

from desktop_app.core.game import AnyGame, AnyPlayer, Game, M, Odds, S, Seat, Turn, V, draw
from desktop_app.solve.expectiminimax import Expectiminimax, Value, Work, finish

CERTAIN = Fraction(1)


def play_on(game: Game[S, V, M], state: S, rng: Random, policy: AnyPlayer) -> S:
    """The end of one game in which `policy` makes every move, from the mover's view alone."""
    while True:
        if luck := game.chance(state):
            state = draw(luck, rng)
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
    guess = None if evaluate is None else lambda fated: evaluate(fated[0])
    search: Expectiminimax[Any, Any, M] = Expectiminimax(_Foretold(game, world, rng), guess)
    values = yield from search.values_in_steps((world, 0), seat, depth)
    return {move: float(value) for move, value in values.items()}


Fated = tuple[Any, int]  # A state, and how many turns luck has had.


class _Foretold:
    """A game with no secrets, whose luck is stacked like a deck.

    Luck's first turn uses the first spin whatever was played before it, its second the second,
    and so on. So the card that a player turns down is the card that the dealer gets.
    """

    repeated = False

    def __init__(self, game: AnyGame, world: Any, rng: Random) -> None:
        self._game, self._world, self._rng = game, world, rng
        self._spins: list[int] = []
        self.seats = game.seats

    def start(self) -> Fated:
        return self._world, 0

    def waiting(self, state: Fated) -> tuple[Seat, ...]:
        return self._game.waiting(state[0])

    def moves(self, state: Fated, seat: Seat) -> Sequence[Any]:
        return self._game.moves(state[0], seat)

    def play(self, state: Fated, seat: Seat, move: Any) -> Fated:
        return self._game.play(state[0], seat, move), state[1]

    def chance(self, state: Fated) -> Odds[Fated]:
        real, used = state
        if not (luck := self._game.chance(real)):
            return ()
        if used == len(self._spins):
            self._spins.append(self._rng.getrandbits(64))
        return [((draw(luck, Random(self._spins[used])), used + 1), CERTAIN)]

    def scores(self, state: Fated) -> tuple[float, ...]:
        return tuple(map(float, self._game.scores(state[0])))

    def view(self, state: Fated, seat: Seat) -> Fated:
        return state

    def worlds(self, view: Fated) -> Odds[Fated]:
        return [(view, CERTAIN)]

    def sealed(self, state: Fated) -> bool:
        return False
