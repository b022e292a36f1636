"""Confidence intervals for a mean score or a proportion.

A sample may have missed a rare outcome, so the high end is judged as if the best possible score
came next, and the low end as if the worst did. Each end is a quantile of a randomly weighted mean
of those scores (Gaffke's bound), taken from the beta distribution with the same mean and variance.
For a proportion that is the Clopper-Pearson interval. As a sample grows it becomes Student's.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import inf, isfinite, sqrt
from typing import Any, NamedTuple

from desktop_app.solve.distributions import beta_quantile, t_quantile

CONFIDENCE = 0.95
Range = tuple[float, float]  # The least and the most that one score can be.
UNBOUNDED = (-inf, inf)


class Interval(NamedTuple):
    low: float
    high: float

    def holds(self, value: float) -> bool:
        return self.low <= value <= self.high

    def within(self, possible: Range) -> "Interval":
        least, most = possible
        return Interval(min(most, max(least, self.low)), max(least, min(most, self.high)))


@dataclass(slots=True)
class Mean:
    """The running mean of independent scores, each within `possible` (by Welford's method)."""

    possible: Range = UNBOUNDED
    count: int = 0
    value: float = 0.0
    squares: float = 0.0  # Of the scores' distances from `value`.
    least: float = inf  # Of the scores so far.
    most: float = -inf

    def add(self, score: float | Fraction, times: int = 1) -> None:
        if times:
            score = float(score)
            self.count += times
            gap = score - self.value
            self.value += gap * (times / self.count)
            self.squares += gap * (score - self.value) * times
            self.least, self.most = min(self.least, score), max(self.most, score)

    def extend(self, scores: Iterable[float | Fraction]) -> "Mean":
        for score in scores:
            self.add(score)
        return self

    @property
    def variance(self) -> float:
        """Of one score."""
        return self.squares / max(1, self.count - 1)

    @property
    def error(self) -> float:
        """The standard error of `value`."""
        return sqrt(self.variance / max(1, self.count))

    @property
    def fields(self) -> tuple[Any, ...]:
        """`Mean(*fields)` is a copy. They can go into JSON once there is a score."""
        return self.possible, self.count, self.value, self.squares, self.least, self.most

    @classmethod
    def from_error(cls, possible: Range, count: int, value: float, error: float) -> "Mean":
        """From a summary of the scores. No score can have been further off than their spread."""
        squares = error * error * count * (count - 1)
        seen = Interval(value - sqrt(squares), value + sqrt(squares)).within(possible)
        return cls(possible, count, value, squares, *seen)

    def interval(self, confidence: float = CONFIDENCE) -> Interval:
        """Holds the true mean at least this often, and only values that are possible.

        Where the scores have no limit, all there is to go by is their spread, as Student did.
        """
        if not self.count:
            return Interval(*self.possible)
        worst, best = min(self.possible[0], self.least), max(self.possible[1], self.most)
        low, high = self._end(self.most, worst, confidence), self._end(self.least, best, confidence)
        return Interval(min(low, self.value), max(high, self.value)).within((worst, best))

    def _end(self, start: float, limit: float, confidence: float) -> float:
        """The end towards `limit`. `start` is the score that lies furthest from that."""
        count, span = self.count, limit - start
        if not isfinite(limit):
            if not self.squares:
                return limit
            ends = t_interval(self.value, self.error, count - 1, confidence)
            return ends.high if limit > 0 else ends.low
        # With one more score, at the limit, on a scale from 0 at `start` to 1 there.
        short = (limit - self.value) / span if span else 0.0
        if short <= 0:
            return limit
        rest = short * count / (count + 1)
        variance = (self.squares / span / span + short * rest) / (count + 1)
        size = (1 - rest) * rest * (count + 2) / variance - 1
        shapes = max(1.0, size * (1 - rest)), max(1.0, size * rest)
        return start + span * beta_quantile((1 + confidence) / 2, *shapes)


def t_interval(
    value: float, error: float, freedom: float, confidence: float = CONFIDENCE
) -> Interval:
    """For an estimate that is no plain mean, from its standard error. Cut it with `within`.

    It trusts `error`, so that must allow for outcomes which the sample has not met.
    """
    if freedom <= 0:
        return Interval(*UNBOUNDED)
    reach = t_quantile((1 + confidence) / 2, freedom) * error if error else 0.0
    return Interval(value - reach, value + reach)
