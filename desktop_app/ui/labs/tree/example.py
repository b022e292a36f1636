"""The tree of the worked example."""

from collections.abc import Sequence
from fractions import Fraction

from desktop_app.core.game import Odds, Seat

Ways = tuple[int, ...]


class ThreeWays:
    """One side makes every move, from three each time, and a person says how playouts end."""

    seats = 1
    repeated = False

    def start(self) -> Ways:
        return ()

    def waiting(self, state: Ways) -> tuple[Seat, ...]:
        return (0,)

    def moves(self, state: Ways, seat: Seat) -> Sequence[int]:
        return (0, 1, 2)

    def play(self, state: Ways, seat: Seat, move: int) -> Ways:
        return (*state, move)

    def chance(self, state: Ways) -> Odds[Ways]:
        return ()

    def scores(self, state: Ways) -> tuple[float, ...]:
        return (0,)

    def view(self, state: Ways, seat: Seat) -> Ways:
        return state

    def worlds(self, view: Ways) -> Odds[Ways]:
        return [(view, Fraction(1))]

    def sealed(self, state: Ways) -> bool:
        return False


EXAMPLE = ThreeWays()


def way_name(ways: Ways) -> str:
    """A, B and C; then B1, B2 and B3; then B1.1 and so on."""
    return "ABC"[ways[0]] + ".".join(str(way + 1) for way in ways[1:])
