"""Each seat's mean score as a match goes on, and how much of it could be luck."""

from collections.abc import Iterable, Iterator, Sequence
from math import sqrt

from desktop_app.analysis.shares import Shares
from desktop_app.match.record import Result

FEWEST_FOR_A_BAND = 5  # Results. Fewer say too little about how widely scores spread.


class Totals:
    """Running sums of scores, which keep up with a match at a constant cost a result."""

    def __init__(self) -> None:
        self._forget()

    def _forget(self) -> None:
        self.in_points = False  # Whether some score has said more than won, drawn or lost.
        self._sums: list[tuple[float, ...]] = []
        self._squares = [0.0, 0.0]
        self._last: Result | None = None

    def follow(self, results: Sequence[Result]) -> "Totals":
        sums = self._sums
        if sums and (len(results) < len(sums) or results[len(sums) - 1] is not self._last):
            self._forget()
        for result in results[len(self._sums) :]:
            scores, before = result.scores, self._sums[-1] if self._sums else (0, 0)
            self._sums.append(tuple(map(sum, zip(scores, before, strict=False))))
            for seat, score in enumerate(scores):
                self._squares[seat] += score * score
                self.in_points |= score not in (-1, 0, 1)
            self._last = result
        return self

    def total(self, seat: int, number: int) -> float:
        """Of the first so many results."""
        return self._sums[number - 1][seat] if number else 0

    def means(self, numbers: Iterable[int], recent: int | None = None) -> Iterator[Shares]:
        """The means at each of `numbers`, with the range that holds the true one 19 times in 20."""
        seats = range(len(self._sums[0]) if self._sums else 0)
        reaches = [self._reach(seat) for seat in seats]
        for number in numbers:
            start = max(0, number - recent) if recent else 0
            count = number - start
            means = tuple((self.total(s, number) - self.total(s, start)) / count for s in seats)
            errors = (reach / sqrt(count) for reach in reaches)
            ranges = tuple((m - error, m + error) for m, error in zip(means, errors, strict=True))
            yield Shares(number, means, ranges)

    def _reach(self, seat: int) -> float:
        """How far luck moves one result, judged from the whole match by Student's t."""
        count = len(self._sums)
        if count < FEWEST_FOR_A_BAND:
            return 0.0
        free = count - 1
        variance = (self._squares[seat] - self.total(seat, count) ** 2 / count) / free
        return (1.96 + 2.4 / free + 3.4 / free**2) * sqrt(max(0.0, variance))
