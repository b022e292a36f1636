"""The beta distribution, and the t and binomial distributions that follow from it."""

from bisect import bisect_left
from functools import lru_cache
from math import copysign, exp, floor, inf, lgamma, log, log1p, sqrt
from statistics import NormalDist

_normal_quantile = NormalDist().inv_cdf
_NEARLY_NORMAL = 1e6  # Degrees of freedom, from which one term of a series is exact to 1e-10.
_LARGE_SHAPE = 30  # From here a closed form is within a hundredth of a standard deviation.
_LARGE_VARIANCE = 50  # Of a count. From here a bell curve is as good as adding up the odds.
_MOST_STEPS = 10_000
_LARGEST_LOG = 700  # `exp` overflows a little beyond.


@lru_cache(maxsize=1024)  # A table of standings asks for the same few, for every pair.
def t_quantile(chance: float, freedom: float) -> float:
    """What Student's t stays below with this chance. `freedom` may be fractional or infinite."""
    if not (0 < chance < 1 and freedom > 0):
        raise ValueError(f"no t quantile at {chance} for {freedom} degrees of freedom")
    if freedom > _NEARLY_NORMAL or chance == 0.5:
        z = _normal_quantile(chance)
        return z + (z**3 + z) / (4 * freedom)
    log_t = (log(freedom) - _logit_quantile(2 * min(chance, 1 - chance), freedom / 2, 0.5)) / 2
    return copysign(exp(log_t) if log_t < _LARGEST_LOG else inf, chance - 0.5)


def beta_quantile(chance: float, a: float, b: float) -> float:
    """What a beta variable with shapes `a` and `b` stays below with this chance."""
    if min(a, b) < _LARGE_SHAPE:
        return exp(_log_expit(_logit_quantile(chance, a, b)))
    # Abramowitz and Stegun, 26.5.22.
    z, over_a, over_b = -_normal_quantile(chance), 1 / (2 * a - 1), 1 / (2 * b - 1)
    h, bend = 2 / (over_a + over_b), (z * z - 3) / 6
    w = z * sqrt(h + bend) / h - (over_b - over_a) * (bend + 5 / 6 - 2 / (3 * h))
    return a / (a + b * exp(2 * w))


def binomial_quantile(chance: float, tries: int, each: float) -> int:
    """The least number of successes that is not exceeded with more than this chance."""
    if not 0 < each < 1:
        return round(tries * each)
    logit = log1p(-each) - log(each)

    def passes(successes: int) -> bool:
        return _log_cdf(logit, tries - successes, successes + 1) > log(chance)

    z, variance = _normal_quantile(chance), tries * each * (1 - each)
    guess = tries * each + z * sqrt(variance) + (z * z - 1) * (1 - 2 * each) / 6  # With skew.
    if variance > _LARGE_VARIANCE:
        return floor(guess + 0.5)
    reach = 2 + z * z / 3
    low, high = (min(tries, max(0, round(end))) for end in (guess - reach, guess + reach))
    return low + bisect_left(range(low, high), True, key=passes)


def _logit_quantile(chance: float, a: float, b: float) -> float:
    """log(x / (1 - x)) at a beta quantile x. On that scale Newton's method always converges."""
    if chance > 0.5:
        return -_logit_quantile(1 - chance, b, a)
    logit = log(a / b) + min(0.0, _normal_quantile(chance)) * sqrt(1 / a + 1 / b)
    for _ in range(100):
        below = _log_cdf(logit, a, b)
        step = (below - log(chance)) * exp(below - _log_density(logit, a, b))
        logit -= step
        if abs(step) < 1e-7:  # What is left is about the square of the step.
            break
    return logit


def _log_expit(logit: float) -> float:
    """log(x), from log(x / (1 - x))."""
    return min(logit, 0.0) - log1p(exp(-abs(logit)))


def _log_density(logit: float, a: float, b: float) -> float:
    scale = lgamma(a + b) - lgamma(a) - lgamma(b)
    return a * _log_expit(logit) + b * _log_expit(-logit) + scale


def _log_cdf(logit: float, a: float, b: float) -> float:
    """The log of the regularised incomplete beta function."""
    x, density = exp(_log_expit(logit)), _log_density(logit, a, b)
    if x < (a + 1) / (a + b + 2):
        return density + log(_continued_fraction(x, a, b) / a)
    return log1p(-exp(density) * _continued_fraction(exp(_log_expit(-logit)), b, a) / b)


def _continued_fraction(x: float, a: float, b: float) -> float:
    """Abramowitz and Stegun, 26.5.8, by Lentz's method."""
    c, d = 1.0, 1 / (1 - (a + b) * x / (a + 1))
    value = d
    for m in range(1, _MOST_STEPS):
        even = m * (b - m) * x / ((a + 2 * m - 1) * (a + 2 * m))
        odd = -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
        for term in (even, odd):
            c, d = 1 + term / c, 1 / (1 + term * d)
            value *= c * d
        if abs(c * d - 1) < 1e-13:
            break
    return value
