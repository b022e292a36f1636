"""The log of what a student has played by hand: a file for each match."""

from contextlib import suppress
from pathlib import Path
from time import time
from typing import Any

from desktop_app.classroom.hand_in_file import HandMatch, hand_match_from
from desktop_app.workspace.disk import contents, listing
from desktop_app.workspace.folder import Workspace
from desktop_app.workspace.stored_files import BY_HAND

MOST_MATCHES = 20  # Of each game.
MOST_RESULTS = 1000  # Of each match.


def log_name(game: str, seed: int) -> str:
    return f"{BY_HAND}/{game}.{seed}"


def log_data(parts: list[HandMatch]) -> dict[str, Any]:
    """A match has a part for each opponent that took the other seat."""
    return {"time": time(), "parts": [part.to_data() for part in parts]}


def read_log(workspace: Workspace, game: str, *, partly: bool = True) -> tuple[HandMatch, ...]:
    """Oldest first. What cannot be read is left out if `partly`, and else raises `OSError`."""
    logs = _logs(workspace, game, partly)[-MOST_MATCHES:]
    return tuple(filter(None, (hand_match_from(part) for _, _, parts in logs for part in parts)))


def prune_log(workspace: Workspace, game: str) -> None:
    for _, file, _ in _logs(workspace, game, True)[:-MOST_MATCHES]:
        with suppress(OSError):
            file.unlink()


def _logs(workspace: Workspace, game: str, partly: bool) -> list[tuple[float, Path, list[Any]]]:
    logs = []
    for file in (listing if partly else contents)(workspace.root / BY_HAND):
        if file.name.startswith(f"{game}.") and file.suffix == ".json":
            try:
                log = workspace.read_json(f"{BY_HAND}/{file.name}")
            except OSError:
                if partly:
                    continue
                raise
            match log:
                case {"time": float(when), "parts": list(parts)}:
                    logs.append((when, file, parts))
    return sorted(logs)
