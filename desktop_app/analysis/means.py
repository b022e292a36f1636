"""Each seat's total and mean score as a match goes on, and how much of it could be luck."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from desktop_app.analysis.shares import Shares
from desktop_app.core.game import score_range
from desktop_app.match.record import Result
from desktop_app.match.repeats import Repeats
from desktop_app.solve.intervals import Interval, Mean, Range


class RunningTotals:
    """Running sums of scores, which keep up with a match at a constant cost a result."""

    def __init__(self) -> None:
        self._forget()

    def _forget(self) -> None:
        self.in_points = False  # Whether some score has said more than won, drawn or lost.
        self._sums: list[tuple[float, ...]] = []
        self._last: Result | None = None

    def follow(self, results: Sequence[Result]) -> "RunningTotals":
        if not _goes_on(results, len(self._sums), self._last):
            self._forget()
        for result in results[len(self._sums) :]:
            scores, before = result.scores, self._sums[-1] if self._sums else (0, 0)
            self._sums.append(tuple(map(sum, zip(scores, before, strict=False))))
            self.in_points |= any(score not in (-1, 0, 1) for score in scores)
            self._last = result
        return self

    def total(self, seat: int, number: int) -> float:
        """Of the first so many results."""
        return self._sums[number - 1][seat] if number else 0


class Means:
    """The mean of the results that count, and its 95% interval, at any point of one match.

    A match of rounds has no interval. One early draw can settle every later round, and nothing
    within the match shows how another draw would have gone.
    """

    def __init__(self, repeats: Repeats) -> None:
        self.repeats, game = repeats, repeats.game
        self._possible = [score_range(game, seat) for seat in range(game.seats)]
        self._forget()

    def _forget(self) -> None:
        self._means = [Mean(possible) for possible in self._possible]
        self._history: list[tuple[tuple[Any, ...], ...]] = []  # The fields of those.
        self._last: Result | None = None

    def at(self, numbers: Iterable[int], recent: int | None = None) -> Iterator[Shares]:
        """Over the whole match, or only so many `recent` results."""
        self._catch_up()
        for number in numbers:
            if recent:
                results = self.repeats.between(max(0, number - recent), number)
                scores = Counter([result.scores for result in results]).items()
                figures = _of_scores(tuple(self._possible), frozenset(scores))
            else:
                figures = _of_fields(self._history[self.repeats.counted_of(number) - 1])
            yield Shares(number, figures[0], () if self.repeats.game.repeated else figures[1])

    def _catch_up(self) -> None:
        results = self.repeats.counted
        if not _goes_on(results, len(self._history), self._last):
            self._forget()
        for result in results[len(self._history) :]:
            for mean, score in zip(self._means, result.scores, strict=True):
                mean.add(score)
            self._history.append(tuple([mean.fields for mean in self._means]))
            self._last = result


_Figures = tuple[tuple[float, ...], tuple[Interval, ...]]


# The chart is drawn many times a second, mostly with the same points.
@lru_cache(maxsize=1024)
def _of_fields(seats: tuple[tuple[Any, ...], ...]) -> _Figures:
    means = [Mean(*fields) for fields in seats]
    return tuple(mean.value for mean in means), tuple(mean.interval() for mean in means)


@lru_cache(maxsize=8192)
def _of_scores(
    possible: tuple[Range, ...], counts: frozenset[tuple[tuple[float, ...], int]]
) -> _Figures:
    means = [Mean(each) for each in possible]
    for scores, times in counts:
        for mean, score in zip(means, scores, strict=True):
            mean.add(score, times)
    return _of_fields(tuple(mean.fields for mean in means))


def _goes_on(results: Sequence[Result], seen: int, last: Result | None) -> bool:
    """Whether these results begin with those seen so far, of which `last` was the last."""
    return not seen or (len(results) >= seen and results[seen - 1] is last)
