"""One equilibrium of a large table, by the path of Lemke and Howson (1964)."""

from collections.abc import Generator

from desktop_app.solve.polytope import Tableau, Weights


def follow(origins: list[Tableau], label: int) -> Generator[None, None, list[Weights]]:
    """Drop `label`, then drop whichever label is held twice, until it is picked up again."""
    pair = origins[:]
    side = 0 if label in pair[0].tight else 1
    entering = label
    while True:
        here = pair[side]
        place = here.tight.index(entering)
        row = here.leaving(place)
        entering = here.basic[row]
        pair[side] = here.pivot(row, place)
        if entering == label:
            return [each.weights() for each in pair]
        side = 1 - side
        yield


def one_equilibrium(origins: list[Tableau]) -> Generator[None, None, list[Weights]]:
    return (yield from follow(origins, origins[0].tight[0]))
