"""Ways of learning how much to trust each of many guesses. Each gives them complex weights."""

import numpy as np

from desktop_app.players.champion.arrows import ARROWS, Arrows, leanings


class Leaders:
    """For each length of memory, backs the one guess and turn that would have won most."""

    def __init__(self, size: int, keep: tuple[float, ...]) -> None:
        self._keep = np.array(keep)[:, None]
        self._scores = np.zeros((len(keep), size), complex)
        self.weights: Arrows = np.zeros((len(keep), size), complex)

    def learn(self, guesses: Arrows, actual: complex) -> None:
        self._scores = self._scores * self._keep + actual * guesses.conj()
        rows = np.arange(len(self._scores))
        best, turn = np.divmod(leanings(self._scores).reshape(len(rows), -1).argmax(1), 3)
        self.weights[:] = 0
        self.weights[rows, best] = ARROWS[turn]


class Blend:
    """The weights that fit the past best together: a Kalman filter, so they may drift."""

    def __init__(self, size: int, doubt: float, drift: float) -> None:
        self._doubt = np.eye(size, dtype=complex) * doubt
        self._fresh = doubt * drift
        self._keep = 1 - drift
        self.weights: Arrows = np.zeros(size, complex)

    def learn(self, guesses: Arrows, actual: complex) -> None:
        gain = self._doubt @ guesses.conj()
        surprise = 1 + (guesses @ gain).real
        self.weights += gain * ((actual - self.weights @ guesses) / surprise)
        gain /= surprise**0.5
        self._doubt -= gain[:, None] * gain.conj()
        self._doubt *= self._keep
        self._doubt.flat[:: len(gain) + 1] += self._fresh
