"""The folder that holds one student's work. docs/workspace.md describes its layout."""

import errno
import os
import zlib
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any

import platformdirs

from desktop_app.blocks import is_blocks
from desktop_app.classroom import stored
from desktop_app.classroom.disk import listing, locked, place, sweep, write_atomic
from desktop_app.classroom.settings import load_settings

LOCK = ".outwit-lock"
HISTORY = Path("history", "v1")


def locate(given: Path | None = None) -> Path:
    """The workspace: as given, or OUTWIT_WORKSPACE, or the settings file's, or in Documents."""
    chosen = given or os.environ.get("OUTWIT_WORKSPACE") or load_settings().workspace
    return full_path(chosen or platformdirs.user_documents_path() / "Outwit")


def full_path(path: Path | str) -> Path:
    """`path` without ~ or .. in it. Links and drive letters stay as the student knows them."""
    return Path(os.path.abspath(os.path.expanduser(path)))  # noqa: PTH100, PTH111


def fingerprint(text: str) -> str:
    """Eight characters that tell texts apart in a file's name."""
    return f"{zlib.crc32(text.encode('utf-8', 'replace')):08x}"


class Workspace:
    """Making one touches no disk. Methods that write raise `OSError`; those that read do not."""

    def __init__(
        self, root: Path, *, existed: bool = False, within: "Workspace | None" = None
    ) -> None:
        self.root = full_path(root)
        self._existed = existed
        self._within = within

    def prepare(self, *, afresh: bool = False) -> None:
        """Make sure of the root. One that vanishes may come back, so is only remade `afresh`."""
        if self._within is not None:
            self._within.prepare(afresh=afresh)
        if afresh or not self._existed:
            self.root.mkdir(parents=True, exist_ok=True)
            self._existed = True
        elif not self.root.is_dir():
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(self.root))

    def probe(self) -> None:
        """Raise whatever saving would raise."""
        with self.lock():
            trial = self.root / ".outwit-probe"
            write_atomic(trial, b"Outwit checks that it can save here.\n" * 128)
            with suppress(OSError):
                trial.unlink()
        sweep(self.root)

    def lock(self) -> AbstractContextManager[None]:
        """Keeps other windows out between a look at a file and a write to it. Do not nest."""
        self.prepare()
        return locked(self.root / LOCK)

    def holds(self, path: Path) -> bool:
        return path.is_relative_to(self.root)

    def read_json(self, name: str) -> dict[str, Any] | None:
        """What `write_json` stored, or None if that is missing or cannot be read."""
        try:
            return stored.read(self._json_path(name))
        except OSError:
            return None

    def write_json(self, name: str, data: dict[str, Any]) -> None:
        path = self._json_path(name)
        with self.lock():
            path.parent.mkdir(parents=True, exist_ok=True)
            stored.write(path, data)

    def merge_json(self, name: str, changes: dict[str, Any]) -> None:
        """Change these keys only, keeping what another window has stored under the others."""
        path = self._json_path(name)
        with self.lock():
            stored.write(path, (stored.read(path) or {}) | changes)

    def _json_path(self, name: str) -> Path:
        return self.root / f"{name.removesuffix('.json')}.json"

    def bots(self, game: str) -> list[Path]:
        """The game's programs, in Python and in blocks."""
        return [path for path in listing(self.root / game) if is_bot(path)]

    def history_folder(self, path: Path) -> Path:
        if self.holds(path):
            return self.root / HISTORY / path.relative_to(self.root)
        return self.root / HISTORY / "elsewhere" / fingerprint(os.path.normcase(path))

    def take_in(self, other: "Workspace") -> dict[Path, Path]:
        """Copy what can be read of `other`, replacing nothing. Says where each bot went."""
        bots = [bot for folder in listing(other.root) for bot in other.bots(folder.name)]
        went: dict[Path, Path] = {}
        with self.lock():
            for bot in bots:
                if copy := _copy(bot, self.root / bot.relative_to(other.root)):
                    went[bot] = copy
                    for version in listing(other.history_folder(bot)):
                        _copy(version, self.history_folder(copy) / version.name)
            for path in [*other.root.glob("*.json"), *other.root.glob("*/*.json")]:
                target = self.root / path.relative_to(other.root)
                if not target.exists():
                    _copy(path, target)
        return went


def is_bot(path: Path) -> bool:
    """Notepad adds .txt to a name unasked, and Windows then hides it."""
    name = path.name.lower()
    return (name.endswith((".py", ".py.txt")) or is_blocks(path)) and not name.startswith(".")


def _copy(path: Path, target: Path) -> Path | None:
    try:
        data = path.read_bytes()
    except OSError:
        return None
    target.parent.mkdir(parents=True, exist_ok=True)
    return place(target, data)
