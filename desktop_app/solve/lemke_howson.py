"""One equilibrium of a large table, by the path of Lemke and Howson (1964).

Floats scout for the end of a path, and integers then confirm it. If rounding has misled the
scouts, a whole path is followed on integers.
"""

from collections.abc import Generator, Sequence
from random import Random

import numpy as np

from desktop_app.solve.polytope import Tableau, Weights

PATIENCE = (200, 800, 3200)  # Pivots to allow each path. Their lengths differ hugely.
TINY = 1e-11


class _Scout:
    """A tableau in floats, with its limits eased a little so that nothing ties."""

    def __init__(self, origin: Tableau) -> None:
        top = max(map(max, origin.columns))
        rng = Random(0)
        limits = [1 + 1e-7 * rng.random() for _ in origin.basic]
        self.start = np.array([[1 + x / top for x in line] for line in origin.columns] + [limits])
        self.origin = origin
        self.go_back()

    def go_back(self) -> None:
        self.cells = self.start.copy()
        self.basic, self.tight = self.origin.basic[:], self.origin.tight[:]

    def drop(self, label: int) -> int | None:
        """The label picked up in exchange, or None if rounding has lost the way."""
        place = self.tight.index(label)
        rates = self.cells[place].copy()
        rows = np.flatnonzero(rates > TINY)
        if not rows.size:
            return None
        with np.errstate(all="ignore"):
            row = int(rows[np.argmin(self.cells[-1, rows] / rates[rows])])
            self.cells[place] = 0
            self.cells[place, row] = 1
            kept = self.cells[:, row] / rates[row]
            self.cells -= np.outer(kept, rates)
        self.cells[:, row] = kept
        self.basic[row], self.tight[place] = label, self.basic[row]
        return self.tight[place]


def one_equilibrium(origins: Sequence[Tableau]) -> Generator[None, None, list[Weights]]:
    """The weights of each player, given the origin of each one's polytope."""
    scouts = [_Scout(origin) for origin in origins]
    labels = origins[0].tight + origins[1].tight
    for patience in PATIENCE:
        unfinished = []
        for label in labels:
            if not (yield from _scout(scouts, label, patience)):
                unfinished.append(label)
                continue
            x = yield from _corner(origins[0], scouts[0].tight)
            y = x and (yield from _corner(origins[1], scouts[1].tight))
            if x and y:
                return [x, y]
        labels = unfinished
    return (yield from follow(origins, origins[0].tight[0]))


def _scout(scouts: list[_Scout], label: int, patience: int) -> Generator[None, None, bool]:
    """Whether the path ended, with the two scouts holding every label between them."""
    for scout in scouts:
        scout.go_back()
    first = 0 if label in scouts[0].tight else 1
    entering = label
    for step in range(first, first + patience):
        picked = scouts[step % 2].drop(entering)
        if picked is None or picked == label:
            return picked == label
        entering = picked
        yield
    return False


def _corner(origin: Tableau, tight: list[int]) -> Generator[None, None, Weights]:
    """The exact corner with these labels. Empty if there is none."""
    played = [place for place, label in enumerate(origin.tight) if label not in tight]
    here = Tableau.origin(
        [origin.columns[place] for place in played],
        [origin.tight[place] for place in played],
        origin.slacks,
    )
    while here.tight:
        rates = here.columns[0]
        rows = [row for row, label in enumerate(here.basic) if label in tight and rates[row]]
        if not rows:
            return ()
        here = here.pivot(rows[0], 0)
        here = here._replace(columns=here.columns[1:], tight=here.tight[1:])
        yield
    if here.scale < 0:
        here = here._replace(values=[-value for value in here.values])
    return here.weights() if min(here.values) >= 0 else ()


def follow(origins: Sequence[Tableau], label: int) -> Generator[None, None, list[Weights]]:
    """Drop `label`, then drop whichever label is held twice, until it is picked up again."""
    pair = list(origins)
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
