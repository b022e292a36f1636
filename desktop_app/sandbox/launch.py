"""Starting a child: a bare Python that knows nothing of this user, this folder or this app."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from desktop_app.core.resources import STUDENT_LIB
from desktop_app.sandbox.child.confinement import RESERVE_MB

# What Python itself may need in order to start and to tell the time.
_INHERITED = ("SYSTEMROOT", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME", "TZ")


@contextmanager
def launched(memory_mb: int) -> Iterator["subprocess.Popen[bytes]"]:
    """A confined child with its pipes; killed and reaped on leaving.

    On Linux the child also dies with the calling thread.
    """
    python = _python()
    folder = Path(__file__).resolve().parent / "child"
    arguments = map(str, (folder / "start.py", folder, STUDENT_LIB, os.getpid(), memory_mb))
    process = subprocess.Popen(
        [python, "-s", "-S", "-P", "-X", "utf8", *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        cwd=Path(python).anchor or None,
        env=_environment(),
        start_new_session=True,  # Ctrl+C in a terminal is for the parent alone.
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    with ExitStack() as afterwards:
        afterwards.callback(_end, process)
        if sys.platform == "win32":  # Elsewhere the child confines itself.
            from desktop_app.sandbox.job import job_around

            afterwards.enter_context(job_around(process.pid, (memory_mb + RESERVE_MB) << 20))
        yield process


@contextmanager
def launched_module(module: str) -> Iterator["subprocess.Popen[bytes]"]:
    """An unconfined process that calls `main` in one of Outwit's own modules, for long work."""
    path = [str(Path(__file__).resolve().parents[2]), *filter(None, sys.path)]
    start = f"import sys; sys.path[:] = sys.argv[1:]; from {module} import main; main()"
    process = subprocess.Popen(
        [_python(), "-s", "-S", "-P", "-X", "utf8", "-c", start, *path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=os.environ | {"PYTHONHASHSEED": "0"},
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    try:
        yield process
    finally:
        _end(process)


def _python() -> str:
    # On Windows a virtual environment's python.exe only launches the real one.
    return getattr(sys, "_base_executable", None) or sys.executable


def _end(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError):  # Windows refuses to kill a process that is already ending.
        process.kill()
    process.wait()


def _environment() -> dict[str, str]:
    return {name: os.environ[name] for name in _INHERITED if name in os.environ} | {
        "PYTHONHASHSEED": "0",  # Bots that loop over a set stay repeatable.
        # glibc would otherwise spend much of the memory limit on locales and per-thread heaps.
        "LC_ALL": "C",
        "MALLOC_ARENA_MAX": "1",
    }
