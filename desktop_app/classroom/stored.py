"""JSON with a format version: `{"format": 1, "data": {...}}`."""

import json
from pathlib import Path
from typing import Any

from desktop_app.classroom.disk import place, read_bytes, write_atomic

FORMAT = 1


def read(path: Path) -> dict[str, Any] | None:
    """The data, or None if the file is missing or damaged. Raises `OSError`."""
    version, data = _parse(read_bytes(_ours(path)))
    return data if version == FORMAT else None


def write(path: Path, data: dict[str, Any]) -> None:
    """Replace the data. A damaged file is first copied aside, and a newer one is left alone."""
    path = _ours(path)
    before = read_bytes(path)
    if before and _parse(before)[0] != FORMAT:
        place(path.with_suffix(".damaged"), before)
    text = json.dumps({"format": FORMAT, "data": data}, indent=1)
    write_atomic(path, text.encode() + b"\n")


def _ours(path: Path) -> Path:
    """Where this release keeps its data: beside `path`, if a later release has taken that."""
    taken = _parse(read_bytes(path))[0] > FORMAT
    return path.with_suffix(f".format-{FORMAT}.json") if taken else path


def _parse(content: bytes | None) -> tuple[int, dict[str, Any] | None]:
    """The format and the data. Format 0 stands for anything unreadable."""
    try:
        whole = json.loads(content or b"")
    except (ValueError, RecursionError):
        return 0, None
    match whole:
        case {"format": int(version)} if version > FORMAT:
            return version, None
        case {"format": int(version), "data": dict(data)}:
            return version, data
    return 0, None
