"""Shuffles of which only one item counts: nine turns of the list then stand for 362,880 orders."""

import sys
from collections.abc import Callable, Hashable
from types import FrameType
from typing import Any

from .call_sites import CallSite, Scan


class ScanCheck:
    """Follows a function, to see that the first item of each scan returns or leaves no trace.

    Every item comes first in some run, so all are checked; then items passed over cannot matter.
    """

    def __init__(self, describe: Callable[[FrameType, frozenset[str]], Hashable | None]) -> None:
        self.failed = False
        self._describe = describe
        self._scans: dict[int, tuple[Scan, CallSite]] = {}
        self._at_start: dict[int, Hashable | None] = {}
        self._line = 0

    def follow(self, frame: FrameType, site: CallSite) -> None:
        self._scans |= {scan.line: (scan, site) for scan in site.scans or ()}
        self._line = frame.f_lineno
        frame.f_trace = self._step
        sys.settrace(_no_other_frame)

    def _step(self, frame: FrameType, event: str, detail: object) -> Any:
        line, came_from = frame.f_lineno, self._line
        self._line = line
        if event == "line" and line in self._scans:
            scan, site = self._scans[line]
            if came_from not in scan.body:
                self._at_start[line] = self._describe(frame, scan.dead)
            elif line in self._at_start:
                before = self._at_start.pop(line)
                if before is None or before != self._describe(frame, scan.dead):
                    self.failed = site.order_matters = True
        return self._step


def _no_other_frame(frame: FrameType, event: str, detail: object) -> None:
    """Python follows one frame only while it has a function to ask about all the others."""


def holders_of_a_private_list() -> int:
    """What `getrefcount` says in a method, of a list that only its caller's variable holds."""

    class Probe:
        def count(self, items: list[int]) -> int:
            return sys.getrefcount(items)

    count, items = Probe().count, [0]
    return count(items)
