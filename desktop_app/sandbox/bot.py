"""A student's function, playing from a child process."""

import weakref
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from time import monotonic
from typing import Any

from desktop_app.core.explain import Why
from desktop_app.core.faults import FaultReport
from desktop_app.core.game import Trail
from desktop_app.core.student_code import (
    PRINTED_LINES,
    PRINTED_WIDTH,
    Limits,
    Problem,
    Signature,
    Source,
)
from desktop_app.sandbox.child.channel import Message
from desktop_app.sandbox.child.moves import place_among
from desktop_app.sandbox.judging import judge_terms, last_prints, why_of
from desktop_app.sandbox.process import ChildProcess, Gone
from desktop_app.sandbox.reports import arguments_in, fault_in
from desktop_app.sandbox.spare import take_child

_USUAL_LIMITS = Limits()

# The parent's deadline comes this long after the child's own, which can name the line.
_GRACE_SECONDS = 5.0
_SEARCH_SHARE = 0.6  # Of a move's limit, for a search that plays with the file's numbers.


@dataclass(frozen=True, slots=True)
class Loaded:
    """The top level of the file has run, and the function is there."""

    printed: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Answered:
    """The function chose a legal move."""

    move: Any  # The very element of `legal`.
    printed: tuple[str, ...]
    why: Why | None = None  # If a search chose it.


@dataclass(frozen=True, slots=True)
class Failed:
    """The bot will play no more."""

    problem: Problem
    printed: tuple[str, ...]
    arguments: tuple[object, ...] = ()  # Of the call that failed, if a search made that call.


class Bot:
    """One version of a file, in one child, with fresh globals. It starts loading at once."""

    def __init__(
        self, source: Source, signature: Signature, seed: int, limits: Limits = _USUAL_LIMITS
    ) -> None:
        self._source = source
        self._signature = signature
        self._limits = limits
        self._awaited: str | None = "loaded"
        self._arguments: Sequence[object] = ()
        self._legal: Sequence[object] = ()
        self._trails: dict[int, Trail[object]] = {}
        self._printed: deque[str] = deque(maxlen=PRINTED_LINES)
        self._child = take_child(limits.memory_mb)
        weakref.finalize(self, self._child.close)
        request = load_request(source, signature, seed)
        request |= judge_terms(source, signature, limits.move_seconds * _SEARCH_SHARE)
        send_timed(self._child, request, limits.load_seconds)

    def ask(
        self, arguments: Sequence[object], legal: Sequence[object], *, afresh: bool = False
    ) -> None:
        """Ask for a move: one question at a time, and only after `Loaded`.

        Arguments are data that JSON can carry, or trails of it. With `afresh` a new game begins:
        the bot first gets fresh globals and new luck, and what its top level prints is dropped.
        """
        if self._awaited is not None:
            raise RuntimeError("the bot is not ready for a question")
        self._arguments, self._legal = tuple(arguments), tuple(legal)
        packed = [self._packed(*each) for each in enumerate(arguments)]
        request = {"do": "move", "arguments": packed, "legal": self._legal, "afresh": afresh}
        send_timed(self._child, request, self._limits.move_seconds)
        self._awaited = "move"

    def poll(self, wait: float = 0.0) -> Loaded | Answered | Failed | None:
        """What has happened, if anything does within `wait` seconds. `Failed` closes the bot."""
        reply = self.poll_unexplained(wait)
        if isinstance(reply, FaultReport):
            return Failed(self._problem(reply), reply.printed, reply.arguments)
        return reply

    def poll_unexplained(self, wait: float) -> Loaded | Answered | FaultReport | None:
        """Like `poll`, but without taking the time to put a fault into words."""
        until = monotonic() + wait
        while (reply := self._child.receive(until - monotonic())) is not None:
            if isinstance(reply, Gone):
                return self._failed(reply)
            self._printed.extend(reply.get("printed", ()))
            if reply.get("say") == "loading":
                self._await("loaded", self._limits.load_seconds)
            elif reply.get("say") == "loaded again":
                self._await("move", self._limits.move_seconds)
            elif reply.get("say") != "printed":
                return self._outcome(reply)
        return None

    def close(self) -> None:
        """End the child. From then on `poll` has nothing to report."""
        self._child.close()

    def _await(self, reply: str, seconds: float) -> None:
        self._awaited = reply
        self._child.expect(_wall_seconds(seconds) + _GRACE_SECONDS)

    def _packed(self, position: int, argument: object) -> Message:
        if not isinstance(argument, Trail):
            return {"value": argument}
        earlier = self._trails.get(position)
        self._trails[position] = argument
        if earlier is not None and argument.extends(earlier):
            return {"extends": True, "tail": argument[len(earlier) :]}
        return {"extends": False, "tail": argument[:]}

    def _outcome(self, reply: Message) -> Loaded | Answered | FaultReport:
        if reply.get("say") == self._awaited == "loaded":
            return Loaded(self._settle())
        if reply.get("say") == self._awaited == "move":
            place = place_among(self._legal, reply.get("move"))
            if place is not None and (judge := self._signature.judge) and "reasons" in reply:
                name = judge.signature.function
                why = why_of(reply["reasons"], self._legal)
                return Answered(self._legal[place], last_prints(self._settle(), name), why)
            if place is not None:
                return Answered(self._legal[place], self._settle())
        return self._failed(reply)

    def _settle(self) -> tuple[str, ...]:
        """Stop waiting for a reply, and hand over what was printed on the way to it."""
        self._awaited = None
        self._child.relax()
        printed = tuple(self._printed)
        self._printed.clear()
        return printed

    def _failed(self, report: Message | Gone) -> FaultReport:
        self.close()
        loading = self._awaited == "loaded"
        seconds = self._limits.load_seconds if loading else self._limits.move_seconds
        fault = fault_in(report, seconds, loading, self._limits.memory_mb)
        printed, arguments = self._settle(), arguments_in(report)
        if arguments and (judge := self._signature.judge):
            printed = last_prints(printed, judge.signature.function)
        return FaultReport(fault, printed, arguments)

    def _problem(self, slip: FaultReport) -> Problem:
        from desktop_app.diagnosis import diagnose

        given = slip.arguments or self._arguments
        arguments = [each[:] if isinstance(each, Trail) else each for each in given]
        return diagnose(slip.fault, self._source, self._signature, arguments, slip.printed)


def load_request(source: Source, signature: Signature, seed: int) -> Message:
    return {
        "do": "load",
        "name": source.name,
        "text": source.text,
        "function": signature.function,
        "parameters": len(signature.parameters),
        "seed": seed,
        "printed_lines": PRINTED_LINES,
        "printed_width": PRINTED_WIDTH,
    }


def send_timed(child: ChildProcess, request: Message, seconds: float) -> None:
    """Send a request in which the student's code may use `seconds` of CPU at a time."""
    timed = request | {"seconds": seconds, "wall_seconds": _wall_seconds(seconds)}
    child.send(timed, _wall_seconds(seconds) + _GRACE_SECONDS)


def _wall_seconds(seconds: float) -> float:
    return 2 * seconds + 5  # Only sleeping code should meet this, even on a busy PC.
