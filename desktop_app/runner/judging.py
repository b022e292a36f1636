"""The parent's side of a file that judges positions, and leaves the moves to a search."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from desktop_app.explain import Lookahead, Why
from desktop_app.runner.child.channel import Message
from desktop_app.runner.terms import Signature, Source
from desktop_app.words import tr

_ROOT = Path(__file__).resolve().parents[2]
_IMPORT = re.compile(r"^from (desktop_app[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
_LINES_SHOWN = 40


def judge_terms(source: Source, signature: Signature, seconds: float) -> Message:
    """What a request to load must add, if the file may be such a one. A search takes `seconds`."""
    judge = signature.judge
    if judge is None or judge.signature.function not in source.text:
        return {}
    terms = {"function": judge.signature.function, "search": judge.search, "seconds": seconds}
    return {"judge": terms | {"modules": _texts(judge.search)}}


@cache
def _texts(module: str) -> dict[str, str]:
    """The text of a module, and of each of Outwit's that it needs."""
    texts: dict[str, str] = {}
    wanted = [module]
    for name in wanted:
        file = _ROOT.joinpath(*name.split(".")).with_suffix(".py")
        if name not in texts and file.is_file():
            texts[name] = file.read_text(encoding="utf-8")
            for origin, names in _IMPORT.findall(texts[name]):
                wanted += [origin, *(f"{origin}.{each}" for each in re.findall(r"\w+", names))]
    return texts


def why_of(reasons: Any, function: str, legal: Sequence[object]) -> Why | None:
    """From what came with the child's move. None if there is no sense in it."""
    try:
        rows = tuple(
            (legal[legal.index(move)], float(value), str(kind))
            for move, value, kind in reasons["rows"]
        )
        depth, calls = int(reasons["depth"]), int(reasons["calls"])
        shape = Lookahead(rows, depth, int(reasons["positions"]), float(reasons["seconds"]))
    except (LookupError, TypeError, ValueError, OverflowError):
        return None
    ahead = tr("1 move") if depth == 1 else tr("{count} moves").format(count=depth)
    if calls:
        said = [tr("{{me}} looked {ahead} ahead, and asked {function} about {calls:,} boards.")]
    else:
        said = [tr("{{me}} looked {ahead} ahead, and had no need of {function}.")]
    if calls and reasons.get("turned"):
        said.append(tr("O wants low numbers, so + and - are swapped here."))
    if reasons.get("hurried"):
        said.append(tr("Time ran out: a quicker {function} would see further."))
    return Why(" ".join(said).format(ahead=ahead, function=function, calls=calls), shape)


def last_prints(printed: tuple[str, ...], function: str) -> tuple[str, ...]:
    """One print in a function that is called thousands of times would bury everything else."""
    if len(printed) <= _LINES_SHOWN:
        return printed
    note = tr("({function} is called for many boards in each move. These are its last lines.)")
    return (note.format(function=function), *printed[-_LINES_SHOWN:])
