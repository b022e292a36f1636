"""The corners of a best-response polytope, {z >= 0 : each limit . z <= 1}, on integers.

The method is in Avis, Rosenberg, Savani and von Stengel, "Enumeration of Nash equilibria for
two-player games" (2010). Every inequality has a label, and a set of labels is a bit mask.
"""

from collections.abc import Generator, Sequence
from typing import NamedTuple

Weights = tuple[tuple[int, int], ...]  # (label, weight) of each strategy that is played.
SLICE = 8_000  # Cells of tableau to work through between yields.


class Tableau(NamedTuple):
    """One corner. Row i reads: scale * basic[i] + sum(columns[j][i] * tight[j]) = values[i]."""

    columns: list[list[int]]
    values: list[int]
    basic: list[int]
    tight: list[int]
    scale: int
    slacks: Sequence[int]

    @staticmethod
    def origin(columns: list[list[int]], own: Sequence[int], slacks: Sequence[int]) -> "Tableau":
        """Nothing is played yet. Each of our `own` strategies has a column of positive payoffs."""
        return Tableau(columns, [1] * len(slacks), list(slacks), list(own), 1, slacks)

    def leaving(self, place: int) -> int:
        """The row that first reaches zero as `tight[place]` grows."""
        tied: list[int] = []
        least, per = 1, 0
        for row, (value, rate) in enumerate(zip(self.values, self.columns[place], strict=True)):
            if rate > 0:
                gap = value * per - least * rate
                if gap < 0:
                    tied, least, per = [row], value, rate
                elif gap == 0:
                    tied.append(row)
        return tied[0] if len(tied) == 1 else self._break_tie(tied, self.columns[place])

    def _break_tie(self, tied: list[int], rates: list[int]) -> int:
        """The lexicographic rule: as if each limit were eased by far less than the one before."""
        for slack in self.slacks:
            if slack in self.tight:
                eased = self.columns[self.tight.index(slack)]
                best = tied[:1]
                for row in tied[1:]:
                    gap = eased[row] * rates[best[0]] - eased[best[0]] * rates[row]
                    if gap < 0:
                        best = [row]
                    elif gap == 0:
                        best.append(row)
                tied = best
            elif (row := self.basic.index(slack)) in tied:
                tied.remove(row)
            if len(tied) == 1:
                break
        return tied[0]

    def pivot(self, row: int, place: int, whole: bool = True) -> "Tableau":
        """Swap `basic[row]` with `tight[place]`. Unless `whole`, work out the values alone."""
        rates, scale = self.columns[place], self.scale
        pivot = rates[row]
        columns = []
        for old in (*self.columns, self.values) if whole else (self.values,):
            kept = old[row]
            if old is rates:
                new = [-rate for rate in rates]
                kept = scale
            elif kept:
                new = [(x * pivot - r * kept) // scale for x, r in zip(old, rates, strict=True)]
            else:
                new = old[:] if pivot == scale else [x * pivot // scale for x in old]
            new[row] = kept
            columns.append(new)
        values = columns.pop()
        basic, tight = self.basic[:], self.tight[:]
        basic[row], tight[place] = tight[place], basic[row]
        return Tableau(columns, values, basic, tight, pivot, self.slacks)

    def weights(self) -> Weights:
        rows = zip(self.basic, self.values, strict=True)
        return tuple([each for each in rows if each[1] and each[0] not in self.slacks])


def corners(
    origin: Tableau, most: int | None = None
) -> Generator[float, None, dict[int, Weights] | None]:
    """Every corner but the origin, by its labels; None if there are more than `most`.

    With ties broken, each edge has exactly two ends. Keeping the edges of which only one end is
    known means that every ratio test finds a new corner.
    """
    start = sum(1 << label for label in origin.tight)
    loose = {start ^ 1 << label for label in origin.tight}
    found: dict[int, Weights] = {}
    waiting: list[tuple[Tableau, int, int, int]] = []
    size = len(origin.tight)
    pause = max(1, SLICE // (size * len(origin.basic) + 40))
    here, mask, places = origin, start, list(range(size))
    steps = 0
    while True:
        for place in places:
            edge = mask ^ 1 << here.tight[place]
            if edge in loose:
                row = here.leaving(place)
                end = edge | 1 << here.basic[row]
                edges = {end ^ 1 << label for label in here.tight}
                edges.remove(end ^ 1 << here.tight[place])
                edges.add(edge)
                loose ^= edges
                waiting.append((here, row, place, end))
        if not waiting:
            return found
        before, row, place, mask = waiting.pop()
        tight = before.tight[:]
        tight[place] = before.basic[row]
        places = [place for place, label in enumerate(tight) if mask ^ 1 << label in loose]
        here = before.pivot(row, place, whole=bool(places))
        labels = mask
        if 0 in here.values:
            labels |= sum(1 << here.basic[i] for i, value in enumerate(here.values) if not value)
        if labels not in found:
            found[labels] = here.weights()
        steps += 1
        if most is not None and steps + len(waiting) > most:
            return None
        if steps % pause == 0:
            yield (1 - len(loose) / (size * (steps + len(waiting) + 1))) ** 4
