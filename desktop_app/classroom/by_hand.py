"""The log of what a student has played by hand: a file for each match."""

from contextlib import suppress
from pathlib import Path
from time import time
from typing import Any

from desktop_app.classroom.disk import listing
from desktop_app.classroom.slip import HandMatch, hand_match_from
from desktop_app.classroom.workspace import Workspace

FOLDER = "by-hand"
MOST_MATCHES = 20  # Of each game.
MOST_RESULTS = 1000  # Of each match.


def log_name(game: str, seed: int) -> str:
    return f"{FOLDER}/{game}.{seed}"


def log_data(parts: list[HandMatch]) -> dict[str, Any]:
    """A match has a part for each opponent that took the other seat."""
    return {"time": time(), "parts": [part.to_data() for part in parts]}


def read_log(workspace: Workspace, game: str) -> tuple[HandMatch, ...]:
    """Oldest first."""
    parts = (part for _, _, parts in _logs(workspace, game)[-MOST_MATCHES:] for part in parts)
    return tuple(filter(None, map(hand_match_from, parts)))


def prune_log(workspace: Workspace, game: str) -> None:
    for _, file, _ in _logs(workspace, game)[:-MOST_MATCHES]:
        with suppress(OSError):
            file.unlink()


def _logs(workspace: Workspace, game: str) -> list[tuple[float, Path, list[Any]]]:
    logs = []
    for file in listing(workspace.root / FOLDER):
        if file.name.startswith(f"{game}.") and file.suffix == ".json":
            match workspace.read_json(f"{FOLDER}/{file.name}"):
                case {"time": float(when), "parts": list(parts)}:
                    logs.append((when, file, parts))
    return sorted(logs)
