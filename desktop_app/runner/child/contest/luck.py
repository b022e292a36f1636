"""A stream of random numbers for each match, behind the one `random` module."""

import os
import random
import time
from collections.abc import Callable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_plain_seed = random.Random.seed
_CLOCKS = ("time", "time_ns", "monotonic", "monotonic_ns", "perf_counter", "perf_counter_ns")


class Stream(random.Random):
    """One match's luck. As in any match, its seed is mixed into every seed that the code sets."""

    def __init__(self, salt: int) -> None:
        self.salt = salt
        self.drawn = False
        _plain_seed(self, salt)


class Luck(random.Random):
    """Takes the place of the generator in `random`, and draws from the current match's stream."""

    def __init__(self) -> None:
        self.stream = Stream(0)

    def install(self) -> None:
        usual = random._inst
        for name, value in list(vars(random).items()):
            if getattr(value, "__self__", None) is usual:
                setattr(random, name, getattr(self, name))
        vars(random).update(_inst=self, _urandom=self.randbytes)
        vars(os).update(urandom=self.randbytes)
        for clock in _CLOCKS:
            setattr(time, clock, self._lucky(getattr(time, clock)))

        def seed(source: random.Random, a: "Any" = None, version: int = 2) -> None:
            self.stream.drawn = True  # Draws from a generator of the code's own cannot be seen.
            self._mix(source, a, version)

        random.Random.seed = seed  # type: ignore[method-assign,assignment]

    def random(self) -> float:
        stream = self.stream
        stream.drawn = True
        return stream.random()

    def getrandbits(self, k: int, /) -> int:
        stream = self.stream
        stream.drawn = True
        return stream.getrandbits(k)

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        self.stream.drawn = True
        return self.stream.gauss(mu, sigma)  # It keeps a spare number, which is this match's.

    def seed(self, a: "Any" = None, version: int = 2) -> None:
        self._mix(self.stream, a, version)

    def getstate(self) -> "Any":
        return self.stream.getstate()

    def setstate(self, state: "Any") -> None:
        self.stream.setstate(state)

    def _mix(self, source: "Any", a: "Any", version: int) -> None:
        _plain_seed(source, self.stream.getrandbits(128) if a is None else a, version)
        _plain_seed(source, f"{self.stream.salt} {source.getrandbits(128)}")

    def _lucky(self, clock: Callable[[], float]) -> Callable[[], float]:
        def read() -> float:
            self.stream.drawn = True
            return clock()

        return read
