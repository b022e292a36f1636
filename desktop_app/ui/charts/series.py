"""What a plot is given: its axes, and the lines, bands and bars to draw on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, isfinite, log10
from typing import NamedTuple


@dataclass(frozen=True)
class Axis:
    title: str
    form: str = "{:,.10g}"  # For its numbers.
    log: bool = False
    covers: Sequence[float] = ()  # Values that are in view whatever is drawn.

    def text(self, value: float) -> str:
        return self.form.format(value).replace("-", "\N{MINUS SIGN}")

    def can_show(self, value: float) -> bool:
        return isfinite(value) and (value > 0 or not self.log)


class Line(NamedTuple):
    name: str
    colour: str  # The name of one of the theme's colours.
    points: Sequence[tuple[float, float]]


class Band(NamedTuple):
    name: str
    points: Sequence[tuple[float, float, float]]  # Across, lowest and highest.


class Target(NamedTuple):
    name: str
    value: float


class Scale:
    """An axis stretched over some values, with at most about `ticks` round numbers on it."""

    def __init__(self, axis: Axis, values: Sequence[float], ticks: int) -> None:
        self._log = axis.log
        shown = [self._along(each) for each in (*values, *axis.covers) if axis.can_show(each)]
        low, high = min(shown, default=0.0), max(shown, default=1.0)
        if high - low <= 1e-9 * abs(high):
            high = low + (1.0 if axis.log else abs(low) or 1.0)
        least = (high - low) / max(2, ticks)
        power = 10.0 ** floor(log10(least))
        step = (
            ceil(least)
            if axis.log
            else next(n * power for n in (1, 2, 5, 10) if n * power >= least * (1 - 1e-9))
        )
        first, last = floor(low / step + 1e-9), ceil(high / step - 1e-9)
        last = max(last, first + 1)
        self._low, self._high = first * step, last * step
        places = [number * step for number in range(first, last + 1)]
        self.ticks = [10.0**place for place in places] if axis.log else places

    def _along(self, value: float) -> float:
        return log10(value) if self._log else value

    def share(self, value: float) -> float:
        """How far along the axis a value lies. Nothing lies before the start of a log axis."""
        if self._log and value <= 0:
            return 0.0
        return (self._along(value) - self._low) / (self._high - self._low)
