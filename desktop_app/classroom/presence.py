"""This computer's note of who is working at it, so that a kill does not change the student."""

import os
from contextlib import suppress
from pathlib import Path

from desktop_app.classroom import stored
from desktop_app.classroom.disk import local_folder
from desktop_app.classroom.roll import Student, student_from
from desktop_app.classroom.workspace import fingerprint


class Presence:
    """Kept for each usual workspace apart. Nothing here raises."""

    def __init__(self, usual: Path) -> None:
        name = fingerprint(os.path.normcase(usual))
        self._file = Path(local_folder(), "present", f"{name}.json")

    def student(self) -> Student | None:
        """The named student who is working at this computer, or was when Outwit was killed."""
        with suppress(OSError):
            match data := stored.read(self._file):
                case {"folder": str(folder)}:
                    return student_from(folder, data)
        return None

    def note(self, student: Student) -> None:
        if self.student() != student:
            with suppress(OSError):
                self._file.parent.mkdir(parents=True, exist_ok=True)
                stored.write(self._file, student.to_data() | {"folder": student.folder})

    def note_left(self, student: Student) -> None:
        if (present := self.student()) is not None and present.token == student.token:
            with suppress(OSError):
                self._file.unlink()
