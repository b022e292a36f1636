"""How far luck alone can carry a player."""

from functools import lru_cache

from desktop_app.solve.distributions import binomial_quantile

TAIL = 0.025  # Luck goes beyond each end of a range at most this often.


@lru_cache(maxsize=4096)
def lucky_range(tries: int, chance: float) -> tuple[int, int]:
    """The fewest and most successes that luck gives 19 times in 20."""
    return binomial_quantile(TAIL, tries, chance), tries - binomial_quantile(
        TAIL, tries, 1 - chance
    )
