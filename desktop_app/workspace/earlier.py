"""What a stored file held before something unrelated took its place: a match, or a network."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from desktop_app.workspace import stored
from desktop_app.workspace.disk import contents, listing, place

EARLIER = "earlier"
NEWEST, LARGEST = 20, 5  # How many are kept. Short matches must not crowd out a long one.


def digest(content: bytes | None) -> str:
    return "" if content is None else blake2b(content, digest_size=8).hexdigest()


def name_for(copy: Path, content: bytes) -> Path:
    """What a copy is called once it holds `content`."""
    return copy.with_stem(re.sub(r"-[0-9a-f]{16}$", f"-{digest(content)}", copy.stem))


class Copy(NamedTuple):
    milliseconds: int  # When it was put aside.
    digest: str
    path: Path


class Earlier:
    """The copies of one stored file. There is no index: a copy's name says all about it."""

    def __init__(self, root: Path, name: str) -> None:
        self._folder = root / EARLIER / name.removesuffix(".json")

    def read(self) -> list[tuple[float, stored.Data]]:
        """The time and the data of each that can be read now, newest first."""
        found = []
        for copy in _copies(listing(self._folder)):
            with suppress(OSError):
                if (data := stored.read(copy.path)) is not None:
                    found.append((copy.milliseconds / 1000, data))
        return found

    def keep(self, content: bytes) -> None:
        """Raises `OSError`."""
        copies, mark = _copies(contents(self._folder)), digest(content)
        if any(each.digest == mark for each in copies):
            return
        # The order must survive a clock that is put back.
        now = max([time.time_ns() // 10**6, *(each.milliseconds + 1 for each in copies)])
        self._folder.mkdir(parents=True, exist_ok=True)
        place(self._folder / f"{now}-{mark}.json", content)
        with suppress(OSError):
            old = sorted(copies[NEWEST - 1 :], key=lambda each: each.path.stat().st_size)
            for each in old[:-LARGEST]:
                each.path.unlink()

    def rewrite(self, change: Callable[[bytes], bytes]) -> None:
        """Change every copy, keeping their order. Raises `OSError`, and can then be done again."""
        for copy in _copies(contents(self._folder)):
            before = copy.path.read_bytes()
            if (after := change(before)) != before:
                place(name_for(copy.path, after), after)
                copy.path.unlink()

    def forget(self, *digests: str) -> None:
        for copy in _copies(listing(self._folder)):
            if copy.digest in digests:
                with suppress(OSError):
                    copy.path.unlink()


def _copies(paths: list[Path]) -> list[Copy]:
    named = ((re.fullmatch(r"([0-9]{1,13})-([0-9a-f]{16})\.json", p.name), p) for p in paths)
    return sorted((Copy(int(at[1]), at[2], path) for at, path in named if at), reverse=True)
