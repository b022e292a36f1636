"""A mean score as the games come in, and whether it falls short of the best by more than luck."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt

GAMES = 10_000
ENOUGH = 100  # Games, before anything is concluded.
MINE = ""  # Among the names of players, the student's own code.
_BAND = 1.96  # Standard errors: 19 times in 20.
_SURE = 2.576  # A verdict is wrong by luck only once in 100 times.


@dataclass(slots=True)
class Mean:
    count: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, values: Iterable[float]) -> None:
        for value in values:
            self.count += 1
            self.total += value
            self.squares += value * value

    @property
    def value(self) -> float:
        return self.total / max(1, self.count)

    @property
    def error(self) -> float:
        spread = max(0.0, self.squares - self.total * self.value) / max(1, self.count - 1)
        return sqrt(spread / max(1, self.count))

    @property
    def margin(self) -> float:
        return _BAND * self.error

    @property
    def doubt(self) -> float:
        """How far from nothing it must be, to be more than luck."""
        return _SURE * self.error
