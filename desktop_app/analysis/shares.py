"""Each seat's share of wins as a match goes on, beside what luck alone would give."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from desktop_app.analysis.luck import lucky_range
from desktop_app.match.record import Result


class Shares(NamedTuple):
    number: int  # Of the round or game, from 1.
    first: float
    second: float
    low: float  # Luck stays between these 19 times in 20.
    high: float


def shares(
    results: list[Result], numbers: Iterable[int], luck: float | None, recent: int | None = None
) -> Iterator[Shares]:
    """The shares at each of `numbers`, over the whole match or only so many `recent` results.

    `luck` is the share that luck wins. Without one, luck splits the decided games evenly.
    """
    for number in numbers:
        start = max(0, number - recent) if recent else 0
        earlier = results[start - 1].wins if start else (0, 0)
        first, second = (
            now - then for now, then in zip(results[number - 1].wins, earlier, strict=True)
        )
        count = number - start
        low, high = lucky_range(count, luck) if luck else lucky_range(first + second, 0.5)
        yield Shares(number, first / count, second / count, low / count, high / count)
