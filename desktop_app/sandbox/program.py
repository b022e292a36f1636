"""A student's whole file, run from top to bottom in a child process."""

import weakref
from dataclasses import dataclass

from desktop_app.core.student_code import Limits, Problem, Source
from desktop_app.sandbox.child.channel import Message
from desktop_app.sandbox.process import Gone
from desktop_app.sandbox.reports import fault_in
from desktop_app.sandbox.spare import take_child

_USUAL_LIMITS = Limits()

# The parent's deadline comes this long after the child's own, which can name the line.
_GRACE_SECONDS = 10.0


@dataclass(frozen=True, slots=True)
class Output:
    """The next piece of what the program wrote, newlines included."""

    text: str
    error: bool = False  # Written to sys.stderr.


@dataclass(frozen=True, slots=True)
class WantsInput:
    """The program waits for `answer`. Its prompt has already come as `Output`."""


@dataclass(frozen=True, slots=True)
class Ended:
    """The program is over, and all its output has come."""

    problem: Problem | None


class RunningProgram:
    """Starts at once, and runs for `seconds` of its own time, or until closed if that is None."""

    def __init__(
        self, source: Source, limits: Limits = _USUAL_LIMITS, seconds: float | None = None
    ) -> None:
        self._source = source
        self._limits = limits
        self._seconds = seconds
        self._patience = None if seconds is None else seconds + _GRACE_SECONDS
        self._child = take_child(limits.memory_mb)
        weakref.finalize(self, self._child.close)
        request = {"do": "run", "name": source.name, "text": source.text, "seconds": seconds}
        self._child.send(request, self._patience)

    def poll(self, wait: float = 0.0) -> Output | WantsInput | Ended | None:
        """What has happened, if anything does within `wait` seconds. `Ended` closes the program."""
        match reply := self._child.receive(wait):
            case None:
                return None
            case {"say": "output", "text": str(text), "error": bool(error)}:
                return Output(text, error)
            case {"say": "input"}:
                self._child.relax()
                return WantsInput()
        self.close()
        return Ended(None if reply == {"say": "ended"} else self._problem(reply))

    def answer(self, line: str | None) -> None:
        """Reply to `WantsInput` with a line, without its newline; None is the end of input."""
        self._child.send({"line": line}, self._patience)

    def close(self) -> None:
        """Stop the program. From then on `poll` has nothing to report."""
        self._child.close()

    def _problem(self, report: Message | Gone) -> Problem:
        from desktop_app.diagnosis import diagnose

        fault = fault_in(report, self._seconds or 0.0, True, self._limits.memory_mb)
        return diagnose(fault, self._source, None)
