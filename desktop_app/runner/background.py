"""Outwit's own heavy work, run in a process so that the window keeps turning.

The work is a generator function. Its arguments, what it yields and what it returns travel as JSON.
"""

import json
import os
import sys
from collections.abc import Generator
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from threading import Thread
from time import monotonic
from typing import Any

from desktop_app.runner.launch import launched_module
from desktop_app.runner.process import ChildProcess, Gone
from desktop_app.runner.terms import Problem, ProblemError
from desktop_app.words import tr

_WAIT = 0.002  # Seconds.
_NEWS_EVERY = 0.05
_PIECE = 96 * 1024  # Characters: quick for the window to decode.


def in_background(work: str, *arguments: object, first: Any = 0.0) -> Generator[Any, None, Any]:
    """Run the function named "module:function". Closing this ends its process.

    Every few milliseconds this yields the work's latest news, or `first` until there is any. News
    that is soon overtaken is dropped. Raises `ProblemError` if the work fails.
    """
    child = ChildProcess(0, lambda _: launched_module(__name__))
    news, pieces = first, []
    try:
        child.send({"work": work, "arguments": arguments}, None)
        while True:
            match child.receive(_WAIT):
                case {"piece": piece}:
                    pieces.append(piece)
                case {"end": kind}:
                    news, pieces = json.loads("".join(pieces)), []
                    if kind == "result":
                        return news
                    if kind == "failure":
                        raise _stopped(news)
                case Gone(last_words=words, status=status):
                    raise _stopped((words.strip().splitlines() or [f"exit status {status}"])[-1])
            yield news
    finally:
        child.close()


def _stopped(why: str) -> ProblemError:
    return ProblemError(Problem(tr("The work stopped: {why}").format(why=why)))


def main() -> None:
    try:
        # Whatever the work prints would get mixed up with the messages.
        with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
            _work()
    except ProblemError as error:
        _send("failure", error.problem.with_line)
    except Exception as error:
        _send("failure", f"{type(error).__name__}: {error}".removesuffix(": "))


def _work() -> None:
    # Threads only slow numpy down on sums this small, and would take the window's core.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    request = json.loads(sys.stdin.buffer.readline())
    module, _, name = request["work"].partition(":")
    # Imported first: on Windows, loading a library can wait for a thread that is reading a pipe.
    work = getattr(import_module(module), name)(*request["arguments"])
    Thread(target=_end_with_parent, daemon=True).start()
    told = 0.0
    try:
        while True:
            news = next(work)
            if monotonic() > told + _NEWS_EVERY:
                _send("news", news)
                told = monotonic()
    except StopIteration as end:
        _send("result", end.value)


def _end_with_parent() -> None:
    """The pipe closes however the parent ends."""
    os.read(0, 1)
    os._exit(0)


def _send(kind: str, data: object) -> None:
    text = json.dumps(data)
    pieces = [{"piece": text[start : start + _PIECE]} for start in range(0, len(text), _PIECE)]
    assert sys.__stdout__ is not None
    for message in (*pieces, {"end": kind}):
        sys.__stdout__.buffer.write(json.dumps(message).encode() + b"\n")
    sys.__stdout__.buffer.flush()
