"""Small games with known answers, for the searches that deal with luck."""

from fractions import Fraction
from random import Random

from desktop_app.games.trees.rules import Node


def random_tree(seed, levels=4, kinds=("max", "min", "chance")):
    rng = Random(seed)

    def grow(kind, left, odds):
        if kind == "leaf":
            return Node(kind, "", Fraction(rng.randint(-30, 30), rng.randint(1, 3)), odds)
        weights = [rng.randint(1, 5), *(rng.randint(0, 5) for _ in range(rng.randint(0, 2)))]
        below = [*kinds, "leaf"] if left > 1 else ["leaf"]
        children = (grow(rng.choice(below), left - 1, Fraction(w, sum(weights))) for w in weights)
        return Node(kind, odds=odds, children=tuple(children))

    return grow(rng.choice([kind for kind in kinds if kind != "chance"]), levels, Fraction(0))


class HiddenCoin:
    """A coin lies hidden, heads two times in three. Take 1/2, or go on to call it for 1 or -1.

    A peek costs 1/4. The state is the coin and the moves so far.
    """

    seats = 1
    repeated = False

    def waiting(self, state):
        return (0,) if state[1] in ((), ("wait",), ("peek",)) else ()

    def moves(self, state, seat):
        return ("H", "T") if state[1] else ("take", "wait", "peek")

    def play(self, state, seat, move):
        return state[0], (*state[1], move)

    def chance(self, state):
        return ()

    def scores(self, state):
        coin, moves = state
        if moves == ("take",):
            return (Fraction(1, 2),)
        return ((1 if moves[1] == coin else -1) - Fraction("peek" in moves, 4),)

    def view(self, state, seat):
        return state if "peek" in state[1] else (None, state[1])

    def worlds(self, view):
        if view[0]:
            return [(view, Fraction(1))]
        return [(("H", view[1]), Fraction(2, 3)), (("T", view[1]), Fraction(1, 3))]


UNSEEN = (None, ())
