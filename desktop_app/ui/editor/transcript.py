"""The newest lines that some code printed. Adding to it costs next to nothing."""

from collections import deque
from collections.abc import Sequence
from itertools import islice
from typing import Literal, NamedTuple

from desktop_app.core.student_code import PRINTED_LINES, PRINTED_WIDTH

Tone = Literal["plain", "error", "note"]
Place = tuple[int, int]  # A line's number, counting every line ever added, and a column in it.


class PrintedLine(NamedTuple):
    label: str  # With the gap that follows it.
    words: str
    tone: Tone

    @property
    def text(self) -> str:
        return self.label + self.words


class Transcript:
    """Lines stay in the batches that they came in, until someone reads them."""

    def __init__(self) -> None:
        self._batches: deque[tuple[str, Sequence[str], Tone]] = deque()
        self._held = 0
        self._ended = 0
        self.unfinished = ""  # The last line, until its end is printed.
        self._unfinished_tone: Tone = "plain"

    @property
    def end(self) -> int:
        """One more than the newest line's number."""
        return self._ended + bool(self.unfinished)

    @property
    def start(self) -> int:
        """The number of the oldest line that is kept."""
        return max(self._ended - self._held, self.end - PRINTED_LINES)

    def add(self, label: str, lines: Sequence[str], tone: Tone = "plain") -> None:
        if not lines:
            return
        kept = lines[-PRINTED_LINES:]
        self._batches.append((label, kept, tone))
        self._held += len(kept)
        self._ended += len(lines)
        while self._held - len(self._batches[0][1]) >= PRINTED_LINES:
            self._held -= len(self._batches.popleft()[1])

    def write(self, text: str, tone: Tone = "plain") -> None:
        """Add text that may start or stop in the middle of a line."""
        *lines, rest = (self.unfinished + text).replace("\r\n", "\n").split("\n")
        self.add("", [line[:PRINTED_WIDTH] for line in lines[-PRINTED_LINES:]], tone)
        self.unfinished, self._unfinished_tone = rest[:PRINTED_WIDTH], tone

    def end_line(self) -> None:
        if self.unfinished:
            self.write("\n", self._unfinished_tone)

    def clear(self) -> None:
        self._batches.clear()
        self._held, self.unfinished = 0, ""

    def lines(self, first: int, count: int) -> list[PrintedLine]:
        """Up to `count` lines from number `first`, which must not be before `start`."""
        found: list[PrintedLine] = []
        skip = first - (self._ended - self._held)
        for label, lines, tone in self._batches:
            if skip < len(lines):
                lead = f"{label}   " if label else ""
                wanted = islice(lines, skip, skip + count - len(found))
                found += [PrintedLine(lead, line[:PRINTED_WIDTH], tone) for line in wanted]
                if len(found) == count:
                    return found
            skip = max(0, skip - len(lines))
        if self.unfinished and not skip:
            found.append(PrintedLine("", self.unfinished, self._unfinished_tone))
        return found

    def between(self, start: Place, end: Place) -> str:
        start = max(start, (self.start, 0))
        if end <= start:
            return ""
        texts = [line.text for line in self.lines(start[0], end[0] - start[0] + 1)]
        if len(texts) > end[0] - start[0]:
            texts[-1] = texts[-1][: end[1]]
        return "\n".join(texts)[start[1] :]

    def text(self) -> str:
        return self.between((self.start, 0), (self.end, 0))
