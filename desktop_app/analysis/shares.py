"""Each seat's share of wins as a match goes on, beside what luck alone would give."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from desktop_app.analysis.luck import lucky_range
from desktop_app.match.repeats import Repeats


class Shares(NamedTuple):
    number: int  # Of the round or game, from 1.
    won: tuple[float, ...]  # For each seat: its share of wins or, from `Means`, its mean score.
    lucky: tuple[tuple[float, float], ...]  # Random play stays in these ranges 19 times in 20.


def shares(
    repeats: Repeats, numbers: Iterable[int], luck: Sequence[float], recent: int | None = None
) -> Iterator[Shares]:
    """The shares at each of `numbers`, over the whole match or only so many `recent` results."""
    for number in numbers:
        if recent:
            winners = [each.winner for each in repeats.between(max(0, number - recent), number)]
            count, wins = len(winners), (winners.count(0), winners.count(1))
        else:
            count = repeats.counted_of(number)
            wins = repeats.counted[count - 1].wins
        won = tuple(wins[seat] / count for seat in range(len(luck)))
        ranges = (lucky_range(count, chance) for chance in luck)
        yield Shares(number, won, tuple((low / count, high / count) for low, high in ranges))
