"""What people tend to play next, and how this opponent differs."""

import numpy as np

from desktop_app.games.rps.players.champion.arrows import ARROWS, Arrows

# Counted from 34,482 rounds by 116 players in Brockbank and Vul's public two-player games,
# by `packaging/data/count_rps_habits.py`.
OPENINGS = (37, 52, 27)  # Rock, paper, scissors.
# Percentages who stay, step up to the move that beats their last, and step down.
# In each line, their last step was a stay, up, down.
HABITS = (
    ((36, 31, 33), (28, 43, 29), (25, 30, 45)),  # After a draw.
    ((37, 34, 30), (29, 49, 23), (32, 25, 43)),  # After a win.
    ((30, 32, 38), (21, 48, 31), (21, 31, 48)),  # After a loss.
)
WORTH = np.array([100.0, 10.0])  # Rounds a row that the table counts for: firmly, and loosely.
HUNCH = 5.0  # Rounds of no habit at all that each of the quirks starts from.


class People:
    """Two guesses that start from the table, and move towards what this opponent does."""

    def __init__(self) -> None:
        habits = np.array(HABITS)
        self._steps = (habits @ ARROWS / habits.sum(-1))[..., None] * WORTH
        self._rounds = np.ones((3, 3, 1)) * WORTH
        self._last: int | None = None
        self._row: tuple[int, int] | None = None
        self.guesses: Arrows = np.full(len(WORTH), ARROWS @ OPENINGS / sum(OPENINGS))

    def see(self, theirs: int, mine: int) -> None:
        result = (theirs - mine) % 3
        if self._last is None:
            step = self._steps[result].sum(0) / self._rounds[result].sum(0)
        else:
            stepped = (theirs - self._last) % 3
            if self._row is not None:
                self._steps[self._row] += ARROWS[stepped]
                self._rounds[self._row] += 1
            self._row = result, stepped
            step = self._steps[self._row] / self._rounds[self._row]
        self._last = theirs
        self.guesses = step * ARROWS[theirs]


class Quirks:
    """Four guesses for people unlike the table, each with so few rows that it learns quickly.

    They are a favourite move, a favourite step, and the step after each result and each step.
    """

    COUNT = 4

    def __init__(self) -> None:
        self._sums = np.zeros((self.COUNT, 3), complex)
        self._rounds = np.full((self.COUNT, 3), HUNCH)
        self._rows = np.arange(self.COUNT), np.zeros(self.COUNT, int)
        self._last: int | None = None
        self._from: Arrows = np.array([1, 0, 0, 0], complex)  # What each measures a move from.
        self.guesses: Arrows = np.zeros(self.COUNT, complex)

    def see(self, theirs: int, mine: int) -> None:
        self._sums[self._rows] += ARROWS[theirs] * self._from.conjugate()
        self._rounds[self._rows] += abs(self._from)
        self._from[1:] = ARROWS[theirs]
        self._rows[1][2] = (theirs - mine) % 3
        if self._last is None:
            self._from[3] = 0
        else:
            self._rows[1][3] = (theirs - self._last) % 3
        self._last = theirs
        self.guesses = self._sums[self._rows] / self._rounds[self._rows] * self._from
