"""What people tend to play next, and how this opponent differs."""

import numpy as np

from desktop_app.players.champion.arrows import ARROWS, Arrows

# Counted from 34,482 rounds by 116 players in Brockbank and Vul's public two-player games.
OPENINGS = (37, 52, 27)  # Rock, paper, scissors.
# Percentages who stay, step up to the move that beats their last, and step down.
# In each line, their last step was a stay, up, down.
HABITS = (
    ((36, 31, 33), (28, 43, 29), (25, 30, 45)),  # After a draw.
    ((37, 34, 30), (29, 49, 23), (32, 25, 43)),  # After a win.
    ((30, 32, 38), (21, 48, 31), (21, 31, 48)),  # After a loss.
)
WORTH = np.array([100.0, 10.0])  # Rounds a row that the table counts for: firmly, and loosely.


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
