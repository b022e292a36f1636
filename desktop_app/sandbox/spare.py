"""A child that is started ahead of need, so that new code does not wait for Python to start."""

from functools import partial

from desktop_app.core.student_code import Limits
from desktop_app.sandbox.launch import launch_confined
from desktop_app.sandbox.process import ChildProcess

_spare: ChildProcess | None = None


def keep_spare() -> None:
    """Start a spare child unless there is one. The window calls this when it is idle."""
    global _spare
    if _spare is None or not _spare.alive:
        _spare = ChildProcess(partial(launch_confined, Limits().memory_mb))


def drop_spare() -> None:
    """End the spare child, if there is one."""
    global _spare
    if _spare is not None:
        _spare.close()
        _spare = None


def take_child(memory_mb: int) -> ChildProcess:
    """A child that has run no student code: the spare if it fits, or else a new one."""
    global _spare
    if _spare is None or not _spare.alive or memory_mb != Limits().memory_mb:
        return ChildProcess(partial(launch_confined, memory_mb))
    child, _spare = _spare, None
    return child
