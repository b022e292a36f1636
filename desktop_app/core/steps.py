"""Long work as a generator: it yields its progress every few milliseconds, and returns its result.

So a caller can share its time with other jobs, and stop the work by closing it.
"""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import TypeVar

P = TypeVar("P")
Q = TypeVar("Q")
R = TypeVar("R")

SLICE_SECONDS = 0.002  # Between one yield of a search and the next.


def finish(work: Generator[P, None, R], watch: Callable[[P], object] = lambda progress: None) -> R:
    """Do it all at once, showing `watch` its progress."""
    with closing(work):
        while True:
            try:
                progress = next(work)
            except StopIteration as end:
                result: R = end.value
                return result
            watch(progress)


def relay(work: Generator[P, None, R], convert: Callable[[P], Q]) -> Generator[Q, None, R]:
    """The same work, with its progress told in another form."""
    with closing(work):
        while True:
            try:
                progress = next(work)
            except StopIteration as end:
                result: R = end.value
                return result
            yield convert(progress)
