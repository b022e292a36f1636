"""How far luck alone can carry a player."""

from functools import lru_cache
from math import comb, sqrt

TAIL = 0.025  # Luck goes beyond each end of a range at most this often.
_COUNTED_EXACTLY = 200


@lru_cache(maxsize=4096)
def lucky_range(tries: int, chance: float) -> tuple[float, float]:
    """The fewest and most successes that luck gives 19 times in 20."""
    if tries > _COUNTED_EXACTLY:
        spread = 1.96 * sqrt(tries * chance * (1 - chance))
        return tries * chance - spread, tries * chance + spread
    odds = [comb(tries, k) * chance**k * (1 - chance) ** (tries - k) for k in range(tries + 1)]
    return _unlikely(odds), tries - _unlikely(odds[::-1])


def _unlikely(odds: list[float]) -> int:
    """How many outcomes at the start of the list fit into the tail together."""
    total = 0.0
    for outcomes, each in enumerate(odds):
        total += each
        if total > TAIL:
            return outcomes
    return len(odds)
