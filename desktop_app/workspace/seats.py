"""A saved match names the bots in its seats, so it must follow a bot that gets another name.

Names are from the student's folder, with / between the parts.
"""

from collections.abc import Callable, Mapping
from typing import Any

from desktop_app.workspace import stored

MATCHES = "matches"
_WITH_PLAYERS = ("seats", "changes", "awaited", "fair_match")


def bots_seated(content: bytes) -> set[str]:
    names: set[str] = set()

    def note(name: str) -> str:
        names.add(name)
        return name

    _map_bots(stored.decode(content), note)
    return names


def reseated(content: bytes, went: Mapping[str, str]) -> bytes:
    """A stored file with the new names that `went` gives. Any but a match stays as it is."""
    before = stored.decode(content)
    after = _map_bots(before, lambda name: went.get(name, name))
    return content if after == before else stored.encode(after)


def _map_bots(data: Any, rename: Callable[[str], str]) -> Any:
    match data:
        case ["code", str(name)]:
            return ["code", rename(name)]
        case list():
            return [_map_bots(each, rename) for each in data]
        case {"seats": _}:
            return data | {k: _map_bots(data[k], rename) for k in _WITH_PLAYERS if k in data}
    return data
