"""Work for tests to run in the background."""

import faulthandler
import os
import time

from desktop_app.core.student_code import Problem, ProblemError
from desktop_app.sandbox.worker_process import Part, report


def echo(text, times):
    print("chatter with no end of line" * 5000, end="")
    os.write(1, b"more from a library in C")
    yield 0.5
    return {"text": text * times, "pid": os.getpid()}


def stuck():
    yield {"done": 0.25, "pid": os.getpid()}
    time.sleep(120)


def failing(how):
    yield 0.5
    if how == "problem":
        raise ProblemError(Problem("The book is missing."))
    if how == "crash":
        os._exit(7)
    if how == "native crash":
        faulthandler._sigsegv()
    if how == "unsendable":
        return {1, 2}
    raise ValueError("first line\nsecond line")


def counting(up_to):
    number = 0
    while number != up_to:
        number += 1
        yield {"up_to": up_to, "padding": "x" * 200_000}
    return {"up_to": up_to, "pid": os.getpid()}


def in_parts(*texts):
    for text in texts:
        yield 0.5
        yield Part(text)
    return len(texts)


def reporting():
    report(os.getpid())
    time.sleep(120)
    yield
