"""Disk work, done in order and off the caller's thread, so that a slow share stalls nobody."""

import time
from collections import deque
from collections.abc import Callable
from threading import Thread
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class _DiskJob(Thread, Generic[T]):
    def __init__(self, work: Callable[[], T], done: Callable[[T | OSError], object]) -> None:
        super().__init__(name="disk", daemon=True)  # A dead share must not hold up quitting.
        self._work, self._done = work, done
        self._result: T | Exception
        self.began = 0.0

    def begin(self) -> None:
        self.began = time.monotonic()
        self.start()

    def run(self) -> None:
        try:
            self._result = self._work()
        except Exception as error:
            self._result = error

    def deliver(self) -> None:
        if isinstance(self._result, Exception) and not isinstance(self._result, OSError):
            raise self._result
        self._done(self._result)


class DiskQueue:
    """A queue whose results are handed over only inside `collect`, on the caller's thread."""

    def __init__(self) -> None:
        self._queue: deque[_DiskJob[Any]] = deque()

    def __len__(self) -> int:
        return len(self._queue)

    def add(self, work: Callable[[], T], done: Callable[[T | OSError], object]) -> None:
        self._queue.append(_DiskJob(work, done))
        if len(self._queue) == 1:
            self._queue[0].begin()

    @property
    def waited(self) -> float:
        """Seconds that the current job has taken so far."""
        return time.monotonic() - self._queue[0].began if self._queue else 0.0

    def collect(self, patience: float = 0.0) -> None:
        """Hand over what is finished, letting each job run until it is `patience` old."""
        while self._queue:
            job = self._queue[0]
            job.join(max(0.0, patience - self.waited))
            if job.is_alive():
                return
            self._queue.popleft()
            if self._queue:
                self._queue[0].begin()
            job.deliver()
