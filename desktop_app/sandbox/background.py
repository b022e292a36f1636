"""Outwit's own heavy work, run in a process so that the window keeps turning.

The work is a generator function. Its arguments, what it yields and what it returns travel as JSON.
"""

import json
import os
import sys
from collections.abc import Callable, Generator
from contextlib import closing, redirect_stdout, suppress
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from time import monotonic
from typing import Any

from desktop_app.core.student_code import Problem, ProblemError
from desktop_app.core.translation import tr
from desktop_app.sandbox.launch import launched_module
from desktop_app.sandbox.process import ChildProcess, Gone

_WAIT = 0.002  # Seconds.
_NEWS_EVERY = 0.05
_PIECE = 96 * 1024  # Characters: quick for the window to decode.


class Worker:
    """A process that stays ready to run the function named "module:function" again and again."""

    def __init__(self, work: str) -> None:
        self._work = work
        self._child: ChildProcess | None = None
        self._job = 0

    def warm(self) -> ChildProcess:
        """Start the process, unless it is running."""
        if self._child is None or not self._child.alive:
            self._child = ChildProcess(0, lambda _: launched_module(__name__))
            self._child.send({"work": self._work}, None)
        return self._child

    def run(self, *arguments: object, first: Any = 0.0) -> Generator[Any, None, Any]:
        """One job at a time. Closing this drops the job when it next yields.

        Every few milliseconds this yields the work's latest news, or `first` until there is any.
        News that is soon overtaken is dropped. Raises `ProblemError` if the work fails.
        """
        child, news, pieces = self.warm(), first, []
        self._job = job = self._job + 1
        try:
            child.send({"job": job, "arguments": arguments}, None)
            while True:
                match child.receive(_WAIT):
                    case {"job": other} if other not in (job, None):
                        continue
                    case {"piece": piece}:
                        pieces.append(piece)
                    case {"end": kind}:
                        news, pieces = json.loads("".join(pieces)), []
                        if kind == "result":
                            return news
                        if kind == "failure":
                            raise _stopped(news)
                    case Gone(last_words=words, status=status):
                        last = (words.strip().splitlines() or [f"exit status {status}"])[-1]
                        raise _stopped(last)
                yield news
        except ProblemError:
            self.close()
            raise
        except GeneratorExit:
            if job == self._job:
                child.send({}, None)
            raise

    def close(self) -> None:
        """End the process. The next job would start another."""
        if self._child is not None:
            self._child.close()


def in_background(work: str, *arguments: object, first: Any = 0.0) -> Generator[Any, None, Any]:
    """One job for a `Worker` of its own. Closing this ends its process."""
    with closing(Worker(work)) as worker:
        return (yield from worker.run(*arguments, first=first))


def _stopped(why: str) -> ProblemError:
    return ProblemError(Problem(tr("The work stopped: {why}").format(why=why)))


def main() -> None:
    # Threads only slow numpy down on sums this small, and would take the window's core.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    try:
        # Whatever the work prints would get mixed up with the messages.
        with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
            _serve()
    except ProblemError as error:
        _send(None, "failure", error.problem.with_line)
    except Exception as error:
        _send(None, "failure", f"{type(error).__name__}: {error}".removesuffix(": "))


def _serve() -> None:
    lines = _lines()
    module, _, name = json.loads(next(lines))["work"].partition(":")
    # Imported first: on Windows, loading a library can wait for a thread that is reading a pipe.
    work = getattr(import_module(module), name)
    requests: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(lines, requests.put), daemon=True).start()
    while True:
        if request := json.loads(requests.get()):
            _do(request["job"], work(*request["arguments"]), requests.empty)


def _do(job: int, work: Generator[Any, None, Any], wanted: Callable[[], bool]) -> None:
    told = 0.0
    try:
        while wanted():
            news = next(work)
            if monotonic() > told + _NEWS_EVERY:
                _send(job, "news", news)
                told = monotonic()
    except StopIteration as end:
        _send(job, "result", end.value)


def _lines() -> Generator[bytes, None, None]:
    """What the parent writes. Python cannot shut down while a thread is reading `sys.stdin`."""
    with open(0, "rb", closefd=False) as pipe:
        yield from pipe


def _listen(lines: Generator[bytes, None, None], hear: Callable[[bytes], None]) -> None:
    """The pipe closes however the parent ends."""
    with suppress(OSError):
        for line in lines:
            hear(line)
    os._exit(0)


def _send(job: int | None, kind: str, data: object) -> None:
    """With no `job`, the message is for whichever is waiting."""
    text = json.dumps(data)
    pieces = [{"piece": text[start : start + _PIECE]} for start in range(0, len(text), _PIECE)]
    assert sys.__stdout__ is not None
    for message in (*pieces, {"end": kind}):
        sys.__stdout__.buffer.write(json.dumps({"job": job, **message}).encode() + b"\n")
    sys.__stdout__.buffer.flush()
