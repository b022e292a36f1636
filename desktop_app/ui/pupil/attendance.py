"""Who is at the window: at the start, once they give a name, and when they leave."""

from dataclasses import replace
from pathlib import Path
from time import time
from typing import TYPE_CHECKING

from desktop_app.classroom.presence import Presence
from desktop_app.classroom.roll import CARD, Student

if TYPE_CHECKING:
    from desktop_app.ui.storage import Storage


class Attendance:
    def __init__(self, storage: "Storage", usual: Path) -> None:
        self._storage, self._presence = storage, Presence(usual)

    def first_student(self) -> Student:
        """Whose folder to start in. Only the storage's `roll` and `shared` are ready."""
        roll, present = self._storage.roll, self._presence.student()
        if present is None:
            return roll.unnamed()
        placed = roll.place_for(present)
        return owner if (owner := roll.owner_of(placed.folder)).who else placed

    def begin(self) -> None:
        """The storage is ready to save."""
        storage, student = self._storage, self._storage.student
        if student.token and not storage.roll.owner_of(student.folder).token:
            storage.save_json(CARD, student.to_data())

    def enter(self, student: Student) -> None:
        """Work as another student. Everything must have been saved, and every page shut."""
        self._presence.note_left(self._storage.student)
        self._storage.enter(student)
        self.call(student)

    def call(self, student: Student) -> None:
        """Go by this name in the folder that is in use."""
        storage = self._storage
        storage.student = replace(student, seen=time())
        if student.token:
            self._presence.note(storage.student)
            storage.save_json(CARD, storage.student.to_data())
        storage.student_changed.emit()

    def catch_up(self) -> None:
        """Learn a name that another window on this computer has given to the same work."""
        present, own = self._presence.student(), self._storage.student
        if present and present.folder == own.folder and own.token in ("", present.token):
            if present != own:
                self.call(present)
        elif own.token:
            self._presence.note(own)

    def leave(self) -> None:
        """Work that could not be saved keeps its student for the next start."""
        if not self._storage.trouble:
            self._presence.note_left(self._storage.student)
