"""Slowing quick work down, so that there is something to watch."""

from collections.abc import Callable, Generator
from time import monotonic, sleep

from PySide6.QtCore import QTimer, Signal

from desktop_app.ui.labs.lab import Lab
from desktop_app.ui.long_work import SLICE


def paced(step: Callable[[], object], steps: int, seconds: float) -> Generator[float, None, None]:
    """Work for a `WorkLab` that spreads its steps evenly over at least `seconds`."""
    start = monotonic()
    for number in range(steps):
        while monotonic() < start + seconds * number / steps:
            sleep(0.002)
            yield number / steps
        step()
        yield (number + 1) / steps


class StepTimer(QTimer):
    """Takes more steps at each tick, so that a line crosses a log axis at a steady pace.

    `batch` says how many to take in the next tick. It pauses when the student leaves the lab.
    """

    stepped = Signal()  # After each tick.
    toggled = Signal()  # It has started, paused or finished.

    def __init__(
        self, lab: Lab, step: Callable[[], object], batch: Callable[[], int], milliseconds: int
    ) -> None:
        super().__init__(lab, interval=milliseconds)
        self._step, self._batch, self.left = step, batch, 0
        self.timeout.connect(self.tick)
        lab.exited.connect(self.pause)

    def add(self, steps: int) -> None:
        self.left += steps
        self.start()
        self.toggled.emit()

    def pause(self) -> None:
        self.left = 0
        self.stop()
        self.toggled.emit()

    def tick(self) -> None:
        until = monotonic() + SLICE
        for _ in range(min(self.left, self._batch())):
            self._step()
            self.left -= 1
            if monotonic() > until:
                break
        if not self.left:
            self.pause()
        self.stepped.emit()
