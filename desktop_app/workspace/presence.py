"""This computer's note of who worked at it last, for a second window and for the next start."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from desktop_app.workspace import stored
from desktop_app.workspace.computer import this_computer
from desktop_app.workspace.disk import local_folder, retry
from desktop_app.workspace.folder import fingerprint
from desktop_app.workspace.students import Student, student_from


@dataclass(frozen=True)
class PresenceNote:
    student: Student
    unsaved: bool = False  # Some of their work is only in a rescue copy.
    alone: bool = False  # Nobody in the workspace has a name.


class Presence:
    """Kept for each usual workspace apart, and for each computer, as local data may roam.

    Nothing here raises.
    """

    def __init__(self, usual: Path) -> None:
        name = fingerprint(os.path.normcase(usual))
        self.folder = Path(local_folder(), "present", f"{name}-{this_computer().id}")
        self._file = self.folder / "student.json"
        with suppress(OSError):  # Release 0.1.0 kept one note for all computers.
            self.folder.mkdir(parents=True, exist_ok=True)
            self.folder.with_name(f"{name}.json").replace(self._file)

    def read(self) -> PresenceNote | None:
        with suppress(OSError):
            match data := retry(lambda: stored.read(self._file)) or {}:
                case {"folder": str(folder), "token": str(), "seen": float()}:
                    unsaved, alone = data.get("unsaved", True), data.get("alone", False)
                    return PresenceNote(student_from(folder, data), unsaved is True, alone is True)
        return None

    def write(self, note: PresenceNote) -> None:
        more = {"folder": note.student.folder, "unsaved": note.unsaved, "alone": note.alone}
        if self.read() != note:
            with suppress(OSError):
                self.folder.mkdir(parents=True, exist_ok=True)
                retry(lambda: stored.write(self._file, note.student.to_data() | more))
