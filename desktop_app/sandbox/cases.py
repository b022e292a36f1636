"""A student's function or program, tried on many cases in one child process."""

import weakref
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from desktop_app.core.student_code import Limits, Problem, Signature, Source
from desktop_app.core.translation import tr
from desktop_app.sandbox.bot import load_request, send_timed
from desktop_app.sandbox.child.channel import Message
from desktop_app.sandbox.child.moves import place_among
from desktop_app.sandbox.process import Gone
from desktop_app.sandbox.reports import fault_in
from desktop_app.sandbox.spare import take_child

_PRINTED_LINES = 50
_PRINTED_WIDTH = 300
_LOADS_IN_ALL = 2  # All the cases together may take as long as loading a file this many times.


@dataclass(frozen=True, slots=True)
class Function:
    """A case is its arguments. It returns one of `legal`, or with `many` a collection of them."""

    signature: Signature
    legal: tuple[object, ...] | None  # None for any number, which comes as a float.
    many: bool = False


@dataclass(frozen=True, slots=True)
class Conversation:
    """A whole file that uses input() and print(). A case is the answers to its questions."""


class State(Enum):
    """The globals that a function finds when it is called."""

    APART = "apart"  # Those of a newly loaded file, until that has cost too much.
    FRESH = "fresh"  # The same, whatever it costs.
    KEPT = "kept"  # As the last call left them.


@dataclass(frozen=True, slots=True)
class Returned:
    value: object  # A collection comes as a list, in the order of `legal`.


@dataclass(frozen=True, slots=True)
class Said:
    """The lines that a program printed, without blank ones or the prompts of input()."""

    earlier: tuple[str, ...]
    ending: tuple[str, ...]  # Those after the last answer that it took.
    asked: int  # How many answers it took.
    unanswered_line: int | None  # Where it asked once too often, and was stopped.


@dataclass(frozen=True, slots=True)
class CaseFailed:
    """A crash, or an answer of the wrong kind. Later cases still run."""

    returned: str | None  # The answer's repr.
    problem: Problem | None  # Only the first fault is explained.


@dataclass(frozen=True, slots=True)
class Stopped:
    """No more cases will run."""

    problem: Problem
    in_case: bool = False  # The next case was under way.
    out_of_time: bool = False  # No one case was at fault.


Outcome = Returned | Said | CaseFailed


class CaseRunner:
    """Starts loading at once."""

    def __init__(self, source: Source, form: Function | Conversation, limits: Limits) -> None:
        self._source, self._limits = source, limits
        self._signature = form.signature if isinstance(form, Function) else None
        self._legal = form.legal if isinstance(form, Function) and not form.many else None
        single = isinstance(form, Function) and not form.many and form.legal
        self._single_answers = single or ()
        self._asked: deque[Sequence[object]] = deque()
        self.remembers = False  # Whether a call may have left something for the next.
        self.changed: list[str] = []  # The globals that were changed between two FRESH cases.
        self._loaded = False
        self._child = take_child(limits.memory_mb)
        weakref.finalize(self, self._child.close)
        request = load_request(source, self._signature or Signature((), ""), 0) | {
            "do": "sit",
            "printed_lines": _PRINTED_LINES,
            "printed_width": _PRINTED_WIDTH,
            "seconds_in_all": _LOADS_IN_ALL * limits.load_seconds,
        }
        if isinstance(form, Function):
            request |= {"legal": form.legal, "many": form.many}
        send_timed(self._child, request, limits.load_seconds)

    def ask(
        self,
        cases: Sequence[Sequence[object]],
        state: State = State.APART,
        *,
        new_allowance: bool = False,
    ) -> None:
        """Add to the cases, at any time. Their outcomes come in order.

        With `new_allowance`, the time that earlier cases took no longer counts.
        """
        self._asked.extend(cases)
        terms = {"state": state.value, "new_allowance": new_allowance}
        send_timed(self._child, {"do": "cases", "cases": cases, **terms}, self._limits.move_seconds)
        # Any case may begin by loading the file again, and the child's own clock should win.
        self._child.expect(2 * (self._limits.load_seconds + self._limits.move_seconds) + 15)

    def poll(self, wait: float) -> Outcome | Stopped | None:
        """The next outcome, if it comes within `wait` seconds. `Stopped` closes the candidate."""
        match reply := self._child.receive(wait):
            case None:
                return None
            case {"say": "loaded"}:
                self._loaded = True
                return None
            case {"say": "case"} if self._asked and isinstance(reply, dict):
                self.remembers, self.changed = (
                    reply.get("remembers", False),
                    reply.get("changed", []),
                )
                return self._outcome(reply, self._asked.popleft())
        self.close()
        return self._stop(reply)

    def close(self) -> None:
        self._child.close()

    def _outcome(self, reply: Message, inputs: Sequence[object]) -> Outcome:
        match reply:
            case {"returned": list(value)} if tuple(value) in self._single_answers:
                return Returned(tuple(value))  # JSON made a list of it.
            case {"returned": value}:
                legal = self._legal or ()
                place = place_among(legal, value)  # JSON has made a list of any tuple.
                return Returned(value if place is None else legal[place])
            case {"earlier": earlier, "ending": ending, "asked": asked, "unanswered": line}:
                return Said(tuple(earlier), tuple(ending), asked, line)
        problem = self._problem(reply, inputs, loading=False) if "fault" in reply else None
        return CaseFailed(reply.get("shown"), problem)

    def _stop(self, report: Message | Gone) -> Stopped:
        said = {} if isinstance(report, Gone) else report
        if said.get("say") == "out of time":
            message = tr(
                "Your code is too slow to get through all the tests in {seconds:g} seconds. "
                "Give it less to do, and take out any long tests of your own."
            )
            seconds = _LOADS_IN_ALL * self._limits.load_seconds
            return Stopped(Problem(message.format(seconds=seconds)), out_of_time=True)
        loading = said.get("loading", not self._loaded)
        inputs = self._asked[0] if self._asked and not loading else ()
        return Stopped(self._problem(report, inputs, loading=loading), in_case=not loading)

    def _problem(
        self, report: Message | Gone, inputs: Sequence[object], *, loading: bool
    ) -> Problem:
        from desktop_app.diagnosis import diagnose

        seconds = self._limits.load_seconds if loading else self._limits.move_seconds
        fault = fault_in(report, seconds, loading, self._limits.memory_mb)
        printed = () if isinstance(report, Gone) else report.get("printed", ())
        return diagnose(fault, self._source, self._signature, inputs, printed)
