"""A student's bot in a tournament, for a caller that has nothing to do but wait for it.

Unlike `ChildProcess` it has no threads, because they would cost more than the moves do.
"""

import os
import subprocess
from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from threading import Event, Thread
from time import monotonic

from desktop_app.core.student_code import Limits, Problem, Signature, Source
from desktop_app.core.translation import tr
from desktop_app.diagnosis import diagnose
from desktop_app.sandbox.bot import load_request
from desktop_app.sandbox.child.channel import Message
from desktop_app.sandbox.judging import judge_terms
from desktop_app.sandbox.launch import launched
from desktop_app.sandbox.process import Gone, encode, message_in
from desktop_app.sandbox.reports import arguments_in, fault_in

_PER_CORE = 3  # Children at work at once: enough to fill the cores, too few to starve one another.
_LINE_BYTES = 512 * 1024
_LAST_WORDS = 32 * 1024
_PRINTED_LINES = 20
_SEARCH_SHARE = 0.9  # Of the pace, for a search that plays with the file's numbers.


@dataclass(frozen=True, slots=True)
class Allowance:
    """A bot's seconds of CPU for a whole tournament."""

    start: float
    pace: float  # More for each move that it makes.
    reload: float  # Free, each time that its globals are made afresh.


def allowance(limits: Limits, *, repeated: bool) -> Allowance:
    move = limits.move_seconds
    return Allowance(10 * move, move / (200 if repeated else 10), move / (2 if repeated else 10))


class Contestant:
    """Its process can be started and closed many times. Once `failure` is set, it has none."""

    def __init__(
        self, source: Source, signature: Signature, seed: int, limits: Limits, allowed: Allowance
    ) -> None:
        self._source, self._signature, self._seed = source, signature, seed
        self._limits, self._allowed = limits, allowed
        self._open = ExitStack()
        self._process: subprocess.Popen[bytes] | None = None
        self._kept: list[int] | None = None
        self._seconds_left = self._granted = allowed.start
        self._loading = False
        self._overdue = False
        self._deadline: float | None = None
        self.failure: Message | Gone | None = None

    @property
    def running(self) -> bool:
        return self._process is not None

    @property
    def failed_at(self) -> int | None:
        """The place, among its tables, of the one where it failed."""
        table = self.failure.get("table") if isinstance(self.failure, dict) else None
        return table if isinstance(table, int) else None

    @property
    def ran_out_of_memory(self) -> bool:
        return isinstance(self.failure, dict) and self.failure.get("fault") == "TooBig"

    def entry(self) -> Message:
        """The first request for a new process."""
        limits = self._limits
        return load_request(self._source, self._signature, self._seed) | {
            **judge_terms(self._source, self._signature, self._allowed.pace * _SEARCH_SHARE),
            "do": "enter",
            "printed_lines": _PRINTED_LINES,
            "kept": self._kept,
            "seconds_left": self._seconds_left,
            "pace": self._allowed.pace,
            "reload": self._allowed.reload,
            "move": (limits.move_seconds, _wall_seconds(limits.move_seconds)),
            "load": (limits.load_seconds, _wall_seconds(limits.load_seconds)),
        }

    def send(self, request: Message) -> None:
        """Raises `OSError` if no process can be started."""
        if self._process is None:
            self._process = self._open.enter_context(launched(self._limits.memory_mb))
        assert self._process.stdin
        self._loading = request["do"] in ("enter", "begin")
        self._expect()
        with suppress(OSError):  # If the child has gone, `receive` says so.
            self._process.stdin.write(encode(request).encode() + b"\n")
            self._process.stdin.flush()
        self._deadline = None

    def receive(self) -> Message | None:
        """The reply, or None if the bot has failed."""
        reply = self._read()
        self._deadline = None
        if isinstance(reply, Gone) or reply.get("say") != "done":
            self.fail(reply)
            return None
        self._kept = reply.get("kept", self._kept)
        self._seconds_left = reply.get("seconds_left", self._seconds_left)
        return reply

    @property
    def seconds_left(self) -> float:
        """Of its allowance, when its last matches ended."""
        return self._seconds_left

    def allow(self, seconds: float) -> None:
        """Between matches, make this all that is left of its allowance."""
        self._seconds_left = self._granted = seconds
        if self.running:
            ask_all([(self, {"do": "rise", "seconds_left": seconds})])

    def fail_if_behind(self) -> None:
        """End its matches. It fails if it has less left than it was last allowed."""
        reply = ask_all([(self, {"do": "rise"})]).get(self) if self.running else None
        if reply and (behind := self._granted - self._seconds_left) > 0:
            self.fail({"fault": "OutOfTime", "loading": reply["paid_for_loading"] >= behind})

    def fail(self, report: Message | Gone) -> None:
        self.failure = report
        self.close()

    def problem(self, arguments: Sequence[object]) -> Problem:
        """The failure in words, given the arguments of the call that failed."""
        assert self.failure is not None
        report = self.failure if isinstance(self.failure, dict) else {}
        if report.get("fault") == "OutOfTime":
            return self._out_of_time(bool(report.get("loading")))
        loading, limits = bool(report.get("loading", self._loading)), self._limits
        seconds = limits.load_seconds if loading else limits.move_seconds
        fault = fault_in(self.failure, seconds, loading, limits.memory_mb)
        arguments = arguments_in(self.failure) or arguments
        return diagnose(fault, self._source, self._signature, arguments, report.get("printed", ()))

    def close(self) -> None:
        process, self._process = self._process, None
        self._open.close()
        for pipe in (process.stdin, process.stdout) if process else ():
            with suppress(OSError):
                assert pipe
                pipe.close()

    def end_if_overdue(self) -> None:
        """For another thread to call now and then."""
        process, deadline = self._process, self._deadline
        if process and deadline is not None and monotonic() > deadline:
            self._overdue = True
            with suppress(OSError):
                process.kill()

    def _expect(self) -> None:
        longest = max(self._limits.load_seconds, self._limits.move_seconds)
        self._deadline = monotonic() + 2 * _wall_seconds(longest) + 5

    def _read(self) -> Message | Gone:
        assert self._process and self._process.stdout
        last_words = b""
        self._expect()
        while len(last_words) < _LAST_WORDS and (
            line := self._process.stdout.readline(_LINE_BYTES)
        ):
            if (message := message_in(line)) is None:
                last_words += line
            elif message.get("say") == "busy":
                self._expect()
            else:
                return message
        process = self._process
        self.close()
        words = last_words[:_LAST_WORDS].decode(errors="replace")
        return Gone(words, process.returncode, self._overdue)

    def _out_of_time(self, loading: bool) -> Problem:
        if loading:
            message = tr(
                "Your file takes too long to start, and a tournament starts it for every match. "
                "Take out the slow lines that are not inside a function, such as test matches."
            )
        else:
            message = tr(
                "Your bot is too slow for a tournament, where it makes thousands of moves and may "
                "take about {pace:g} seconds for each. Give it less to do, and take out any "
                "sleep()."
            )
        return Problem(message.format(pace=self._allowed.pace))


def ask_all(requests: Iterable[tuple[Contestant, Message]]) -> dict[Contestant, Message]:
    """Put one request to each, a few at a time. Those that fail are not among the replies."""
    replies: dict[Contestant, Message] = {}
    working: deque[Contestant] = deque()

    def collect() -> None:
        contestant = working.popleft()
        if (reply := contestant.receive()) is not None:
            replies[contestant] = reply

    most = _PER_CORE * _cores()
    for contestant, request in requests:
        if len(working) >= most:
            collect()
        contestant.send(request)
        working.append(contestant)
    while working:
        collect()
    return replies


def keep_time(contestants: Sequence[Contestant], finished: Event) -> None:
    """Until `finished`, end any child that is silent long after its own deadline."""

    def keep() -> None:
        while not finished.wait(1.0):
            for contestant in contestants:
                contestant.end_if_overdue()

    Thread(target=keep, name="timekeeper", daemon=True).start()


def _cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _wall_seconds(seconds: float) -> float:
    return 2 * _PER_CORE * seconds + 5
