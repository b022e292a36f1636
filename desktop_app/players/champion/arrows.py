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
BACK = ARROWS.conj()


def leanings(arrows: Arrows) -> Numbers:
    """How far each arrow points towards each move, along a new last axis."""
    return (arrows[..., None] * BACK).real


def likeliest(arrows: Arrows) -> Arrows:
    """The whole move that each arrow is nearest to; nothing for an arrow of no length."""
    nearest: Arrows = ARROWS[leanings(arrows).argmax(-1)] * (abs(arrows) > 1e-9)
    return nearest


def odds(arrows: Arrows) -> Numbers:
    """The odds that each arrow stands for. No move is ever ruled out."""
    rough = np.maximum(1 + 2 * leanings(arrows), 0.03)
    shares: Numbers = rough / rough.sum(-1, keepdims=True)
    return shares
