"""JSON with a format version: `{"format": 1, "data": {...}}`."""

import json
from pathlib import Path
from typing import Any

from desktop_app.workspace.disk import place, read_bytes, write_over

Data = dict[str, Any]
FORMAT = 1
LONG_LIST = 10_000
_HEAD = b'{\n "format": %d,' % FORMAT


def read(path: Path) -> Data | None:
    """The data, or None if the file is missing or damaged. Raises `OSError` if it is unreadable."""
    return decode(fetch(path)[1])


def write(path: Path, data: Data) -> None:
    """Replace the data. A damaged file is first copied aside, and a newer one is left alone."""
    path, before = fetch(path)
    replace(path, before, encode(data))


def fetch(path: Path) -> tuple[Path, bytes | None]:
    """This release's file, which is beside `path` if a later release has that, and its bytes."""
    content = read_bytes(path)
    if content and not content.startswith(_HEAD) and _parse(content)[0] > FORMAT:
        path = path.with_suffix(f".format-{FORMAT}.json")
        content = read_bytes(path)
    return path, content


def replace(path: Path, before: bytes | None, content: bytes) -> None:
    """Write over what `fetch` found, and over nothing else."""
    if before and decode(before) is None:
        place(path.with_suffix(".damaged"), before)
    write_over(path, content, before)


def encode(data: Data) -> bytes:
    if not any(map(_is_long, data.values())):
        return json.dumps({"format": FORMAT, "data": data}, indent=1).encode() + b"\n"
    pairs = ",\n".join(f"{json.dumps(key)}: {_compact(value)}" for key, value in data.items())
    return _HEAD + f'\n "data": {{\n{pairs}\n}}}}\n'.encode()


def _is_long(value: object) -> bool:
    return isinstance(value, list) and len(value) > LONG_LIST


def _compact(value: Any) -> str:
    """Indenting is slow, and no other thread runs during one call of the fast encoder."""
    if not _is_long(value):
        return json.dumps(value)
    slices = (value[start : start + LONG_LIST] for start in range(0, len(value), LONG_LIST))
    return f"[{','.join(json.dumps(each, separators=(',', ':'))[1:-1] for each in slices)}]"


def decode(content: bytes | None) -> Data | None:
    version, data = _parse(content)
    return data if version == FORMAT else None


def _parse(content: bytes | None) -> tuple[int, Data | None]:
    """The format and the data. Format 0 stands for anything damaged."""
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
