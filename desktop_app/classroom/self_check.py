"""Whether this PC lets Outwit do its job. Each check does the real thing."""

from collections.abc import Callable, Generator
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from desktop_app.bundled import resource
from desktop_app.catalogue import RPS
from desktop_app.classroom.disk import cause
from desktop_app.classroom.errands import DiskQueue
from desktop_app.classroom.lessons.library import read_library
from desktop_app.classroom.settings import load_settings
from desktop_app.classroom.trying import try_out
from desktop_app.runner.source import read_source
from desktop_app.runner.terms import Limits, Source
from desktop_app.words import tr

PATIENCE = 5.0  # Seconds that a folder may take to answer.
ENDLESS = Source("endless.py", "def choose_move(theirs, mine):\n    while True: pass\n")

Checking = Generator[float, None, str]  # Returns what is wrong, or nothing.


class CheckResult(NamedTuple):
    what: str
    fault: str


def self_check(
    workspace: Path, drop_folder: Path | None
) -> Generator[float, None, list[CheckResult]]:
    checks: dict[str, Callable[[], Checking]] = {
        tr("A bot starts and plays"): _bot_plays,
        tr("An endless loop is stopped, and its line is named"): _loop_is_stopped,
        tr("The settings file has no mistakes"): lambda: _aside(lambda: load_settings().complaint),
        tr("Every lesson can be read"): lambda: _aside(lambda: _faulty_lessons(workspace)),
        tr("Work can be saved"): lambda: _aside(lambda: _write_in(workspace)),
    }
    if drop_folder is not None:
        checks[tr("Bots can be handed in")] = lambda: _aside(lambda: _write_in(drop_folder))
    findings = []
    for what, check in checks.items():
        findings.append(CheckResult(what, (yield from check())))
    return findings


def _bot_plays() -> Checking:
    starter = read_source(resource("starters", RPS.id, "my_bot.py"))
    problem = yield from try_out(RPS, starter, Limits())
    return "" if problem is None else f"{problem.message} {problem.python}".strip()


def _loop_is_stopped() -> Checking:
    problem = yield from try_out(RPS, ENDLESS, Limits(move_seconds=0.2))
    if problem is None:
        return tr("The loop was not noticed.")
    return "" if problem.line == 2 else problem.message


def _faulty_lessons(workspace: Path) -> str:
    return " ".join(f"{each.file.name}: {each.message}" for each in read_library(workspace).faulty)


def _write_in(folder: Path) -> str:
    try:
        with TemporaryFile(prefix=".outwit-", dir=folder, buffering=0) as file:
            file.write(b"Outwit checks that it can save here.\n")
    except OSError as error:
        return f"{cause(error)} {folder}"
    return ""


def _aside(look: Callable[[], str]) -> Checking:
    """Look at the disk from another thread: a share that has gone may never answer."""
    errands, answers = DiskQueue(), list[str | OSError]()
    errands.add(look, answers.append)
    while not answers:
        if errands.waited > PATIENCE:
            return cause(TimeoutError())
        errands.collect(errands.waited + 0.002)
        yield 0.0
    return str(answers[0])
