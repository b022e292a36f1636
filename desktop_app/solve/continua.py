"""Which corners pair up into equilibria, and which equilibria join into a continuum."""

from collections import defaultdict
from collections.abc import Collection, Generator, Iterator

Pair = tuple[int, int]


def bits(mask: int) -> Iterator[int]:
    while mask:
        top = mask.bit_length() - 1
        yield top
        mask ^= 1 << top


def _holders(corners: list[int], everything: int) -> Generator[None, None, dict[int, int]]:
    """For each label, the set of places in `corners` that hold it."""
    holders = {}
    for label in bits(everything):
        digits = ["1" if corner >> label & 1 else "0" for corner in reversed(corners)]
        holders[label] = int("0" + "".join(digits), 2)
        yield
    return holders


def pairs(
    ours: Collection[int], theirs: Collection[int], everything: int, size: int
) -> Generator[None, None, list[Pair]]:
    """The corners that hold every label between them. Without ties, ours hold `size` each."""
    found = []
    other_size = everything.bit_count() - size
    every = list(theirs) if any(x.bit_count() > size for x in ours) else []
    tied = [y for y in theirs if y.bit_count() > other_size]
    every_holder = yield from _holders(every, everything)
    tied_holder = yield from _holders(tied, everything)
    for count, x in enumerate(ours):
        needed = everything & ~x
        if x.bit_count() > size:
            others, holders = every, every_holder
        else:
            others, holders = tied, tied_holder
            if needed in theirs:
                found.append((x, needed))
        if others:
            fitting = (1 << len(others)) - 1
            for label in bits(needed):
                fitting &= holders[label]
                if not fitting:
                    break
            found += [(x, others[place]) for place in bits(fitting)]
        if count % 128 == 0:
            yield
    return found


def continua(
    matched: list[Pair], most: int | None = None
) -> Generator[None, None, tuple[tuple[int, ...], ...]]:
    """The largest sets of places in `matched` in which every x goes with every y.

    The ys of such a set are all that some xs have in common, so meeting each x's partners with
    every set that overlaps them finds them all. There can be exponentially many: stop at `most`.
    """
    place = {pair: index for index, pair in enumerate(matched)}
    partners: dict[int, set[int]] = defaultdict(set)
    suitors: dict[int, set[int]] = defaultdict(set)
    for count, (x, y) in enumerate(matched):
        partners[x].add(y)
        suitors[y].add(x)
        if count % 2048 == 0:
            yield
    seen = {frozenset(ys) for ys in partners.values()}
    waiting = list(seen)
    found: list[tuple[int, ...]] = []
    while waiting and len(found) != most:
        ys = waiting.pop()
        xs = []
        for x in set().union(*(suitors[y] for y in ys)):
            common = ys & partners[x]
            if len(common) == len(ys):
                xs.append(x)
            elif common not in seen:
                seen.add(common)
                waiting.append(common)
        if len(xs) * len(ys) > 1:
            found.append(tuple(sorted(place[x, y] for x in xs for y in ys)))
        yield
    return tuple(sorted(found))
