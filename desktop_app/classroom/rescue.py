"""What this computer keeps, outside the workspace, while the workspace cannot be written."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from desktop_app.classroom import stored
from desktop_app.classroom.disk import listing, local_folder, sweep
from desktop_app.classroom.roll import STUDENTS, Roll, Student
from desktop_app.classroom.workspace import Workspace, fingerprint


@dataclass(frozen=True)
class Unsaved:
    """A text that has not reached its file."""

    game: str
    path: Path
    base: str  # The text that the file had when it was last read or written.
    text: str


class Rescue:
    """Kept for each usual workspace, and each student of it, apart."""

    def __init__(self, usual: Path) -> None:
        self._usual = usual
        self._top = Path(local_folder(), "rescue", fingerprint(os.path.normcase(usual)))
        self._folder = self._top
        self._detour = self._top / "detour.json"

    def serve(self, student: Student) -> None:
        """From now on, keep and find this student's texts."""
        self._folder = self._top / STUDENTS / student.folder if student.folder else self._top

    def keep(self, ticket: str, unsaved: Unsaved) -> bool:
        """Store a text under a ticket of the caller's choosing. False if even that fails."""
        data = vars(unsaved) | {"path": str(unsaved.path)}
        return self._write(self._folder / f"{ticket}.json", data)

    def drop(self, ticket: str) -> None:
        with suppress(OSError):
            (self._folder / f"{ticket}.json").unlink()

    def waiting(self, game: str) -> dict[str, Unsaved]:
        """This game's unsaved texts, by ticket."""
        sweep(self._folder)
        found = {}
        for file in listing(self._folder):
            match self._read(file) if file.suffix == ".json" else None:
                case {"game": whose, "path": str(path), "base": str(base), "text": str(text)}:
                    if whose == game:
                        found[file.stem] = Unsaved(game, Path(path), base, text)
        return found

    def note_detour(self, folder: Path) -> None:
        """Record the folder that was chosen in place of the usual one."""
        if folder == self._usual:
            with suppress(OSError):
                self._detour.unlink()
        else:
            self._write(self._detour, {"folder": str(folder)})

    def resume(self) -> tuple[Workspace, list[Path]]:
        """The workspace to start in, and the bots brought home from a detour, newest first."""
        # With work still waiting for it, a missing folder has vanished: it is not a first start.
        waited_for = any(file != self._detour for file in self._top.rglob("*.json"))
        usual = Workspace(self._usual, existed=waited_for)
        folder = (self._read(self._detour) or {}).get("folder")
        if not isinstance(folder, str) or not os.path.isdir(folder):  # noqa: PTH112
            return usual, []
        detour = Workspace(Path(folder))
        with suppress(OSError):
            if usual.root.is_dir():
                usual.probe()
                before = Roll(usual).bots()
                went = Roll(usual).take_in(Roll(detour))
                newest = sorted(went, key=lambda bot: bot.stat().st_mtime_ns, reverse=True)
                brought = [went[bot] for bot in newest if went[bot] not in before]
                self.note_detour(usual.root)
                return usual, brought
        return detour, []

    def _read(self, file: Path) -> dict[str, object] | None:
        try:
            return stored.read(file)
        except OSError:
            return None

    def _write(self, file: Path, data: dict[str, object]) -> bool:
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            stored.write(file, data)
        except OSError:
            return False
        return True
