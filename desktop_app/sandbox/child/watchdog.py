"""The clock on student code. Starting and stopping it is cheap enough to do at every move.

A thread looks at the clock every tick, and reports code that is overdue. One long call into C,
such as `10**10**10`, keeps that thread from running. So at each tick it also arms
faulthandler, which needs no help from Python to write out the stack and end the process.
"""

import faulthandler
import sys
from _thread import allocate_lock, start_new_thread
from collections.abc import Callable
from contextlib import suppress
from time import monotonic, process_time, sleep

TICK = 0.05
_STUCK_SECONDS = 3.0  # Beyond the limit, so that a busy PC is not mistaken for stuck code.


class Watchdog:
    """Calls `overdue` from its own thread; `overdue` must end the process."""

    def __init__(self, dump_descriptor: int) -> None:
        self._dump_descriptor = dump_descriptor
        self.tick = TICK
        self._lock = allocate_lock()
        self._alarm = allocate_lock()  # The thread sleeps on this while there is nothing to time.
        self._alarm.acquire()
        self._awake = False
        self._overdue: Callable[[], object] | None = None
        self._seconds = self._wall_seconds = self._cpu_deadline = self._wall_deadline = 0.0
        self._paused_at: float | None = None
        _yield_when_overdue()
        start_new_thread(self._run, ())

    def start(self, seconds: float, wall_seconds: float, overdue: Callable[[], object]) -> None:
        """Allow `seconds` of CPU, within `wall_seconds` by the clock."""
        with self._lock:
            if not self._awake or seconds != self._seconds:
                self._seconds = seconds
                self._arm_stack_dump()
            if not self._awake:
                self._awake = True
                self._alarm.release()
            self._cpu_deadline = process_time() + seconds
            self._wall_seconds = wall_seconds
            self._wall_deadline = monotonic() + wall_seconds
            self._overdue = overdue
        _signal_after(seconds)

    def stop(self) -> bool:
        """Whether the CPU allowed was enough. Never returns once `overdue` has been called."""
        _signal_after(0)
        with self._lock:
            self._overdue = None
            return process_time() <= self._cpu_deadline

    def used(self) -> float:
        """The seconds of CPU since `start`. Waiting counts too, as its share of the clock time."""
        share_left = (self._wall_deadline - monotonic()) / self._wall_seconds
        return self._seconds - min(self._cpu_deadline - process_time(), share_left * self._seconds)

    def extend(self, seconds: float) -> None:
        """Allow more time, for work done on the student's clock but not by their code."""
        self._cpu_deadline += seconds
        self._wall_deadline += seconds
        _signal_after(max(TICK, self._cpu_deadline - process_time()))

    def pause(self) -> None:
        """Stop the wall clock while waiting for the parent."""
        self._paused_at = monotonic()

    def resume(self) -> None:
        if self._paused_at is not None:
            self._wall_deadline += monotonic() - self._paused_at
            self._paused_at = None

    def _run(self) -> None:
        while True:
            self._alarm.acquire()
            while self._tick():
                pass

    def _tick(self) -> bool:
        sleep(self.tick)
        with self._lock:
            if self._overdue is None:
                faulthandler.cancel_dump_traceback_later()
                self._awake = False
                return False
            # With no memory left, either of these can fail; the next tick tries again.
            with suppress(MemoryError, RuntimeError):
                if self._is_late():
                    faulthandler.cancel_dump_traceback_later()
                    self._overdue()
                self._arm_stack_dump()
            return True

    def _is_late(self) -> bool:
        if self._paused_at is not None:
            return False
        return process_time() > self._cpu_deadline or monotonic() > self._wall_deadline

    def _arm_stack_dump(self) -> None:
        faulthandler.dump_traceback_later(
            self._seconds + _STUCK_SECONDS, exit=True, file=self._dump_descriptor
        )


if sys.platform == "win32":

    def _yield_when_overdue() -> None:
        """Windows has no signal for CPU time."""

    def _signal_after(seconds: float) -> None:
        """Windows has no signal for CPU time."""

else:
    import signal

    def _yield_when_overdue() -> None:
        """Big sums and regular expressions stop for signals: sleeping lets the thread report."""
        signal.signal(signal.SIGPROF, lambda number, frame: sleep(4 * TICK))

    def _signal_after(seconds: float) -> None:
        signal.setitimer(signal.ITIMER_PROF, seconds, TICK)
