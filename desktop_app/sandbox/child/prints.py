"""What a bot prints, kept until it can ride along with the reply."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress

from .streams import reader, redirect, writer

_BATCH_CHARACTERS = 32_000


class Prints:
    """Keeps the newest `most` lines, each cut at `width`, however much is written to `stream`."""

    def __init__(self, most: int, width: int) -> None:
        self._lines: deque[str] = deque(maxlen=most)
        self._width = width
        self._unfinished = ""
        self.stream = writer(self._add, buffered=True)

    def capture(self, on_input: Callable[[], str]) -> None:
        """Take over the standard streams. `on_input` is called for each line that is read."""
        redirect(reader(on_input), self.stream, self.stream)

    def take(self) -> list[list[str]]:
        """The lines since last time, in one or more batches that are each quick to decode."""
        with suppress(ValueError):  # The student's code has detached the stream.
            self.stream.flush()
        if self._unfinished:
            self._add("\n")
        batches: list[list[str]] = [[]]
        size = 0
        # Counted first, because an overdue bot may still be printing.
        for _ in range(len(self._lines)):
            if size > _BATCH_CHARACTERS:
                batches.append([])
                size = 0
            line = self._lines.popleft()
            batches[-1].append(line)
            size += len(line)
        return batches

    def _add(self, text: str) -> None:
        *lines, self._unfinished = [
            line[: self._width] for line in (self._unfinished + text).split("\n")
        ]
        self._lines.extend(lines)
