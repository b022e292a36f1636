"""Guesses as arrows.

Rock, paper and scissors (0, 1 and 2) point three ways round a circle, as complex numbers. Any odds
on them average to one arrow: the longer, the surer. Turning an arrow by a third of the circle gives
the move that beats it, so one complex weight says both how far to trust a guess and how many times
to second-guess it.
"""

import numpy as np
from numpy.typing import NDArray

Arrows = NDArray[np.complex128]
Numbers = NDArray[np.float64]

ARROWS: Arrows = np.exp(2j * np.pi * np.arange(3) / 3)
COMPASS = np.array([ARROWS.real, ARROWS.imag]).T


def leanings(arrows: Arrows) -> Numbers:
    """How far each arrow points towards each move, with a line for each move."""
    flat: Numbers = COMPASS @ np.ravel(arrows).view(float).reshape(-1, 2).T
    return flat.reshape(3, *arrows.shape)


def likeliest(arrows: Arrows) -> Arrows:
    """The whole move that each arrow is nearest to, or the average of those that tie."""
    lean = leanings(arrows)
    tied = lean >= lean.max(0) - 1e-9
    nearest: Arrows = ARROWS @ tied / tied.sum(0)
    return nearest


def odds(arrows: Arrows) -> Numbers:
    """The odds that each arrow stands for. No move is ever ruled out."""
    rough = np.maximum(1 + 2 * leanings(arrows), 0.03)
    shares: Numbers = rough / rough.sum(0)
    return shares
