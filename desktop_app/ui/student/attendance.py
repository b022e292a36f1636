"""Who is at the window: at the start, once they give a name, and when they leave."""

import os
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from time import time
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, Signal

from desktop_app.workspace.disk import listing, retry
from desktop_app.workspace.own_work import Work
from desktop_app.workspace.presence import Presence, PresenceNote
from desktop_app.workspace.stored_files import IDENTITY
from desktop_app.workspace.students import Student, named_among
from desktop_app.workspace.unnamed import (
    Unnamed,
    first_folder,
    moved_to_top,
    private_folder,
    set_aside,
)

if TYPE_CHECKING:
    from desktop_app.ui.storage import Storage


@dataclass(frozen=True)
class Offers:
    """What Home asks somebody who may have been here before."""

    students: tuple[Student, ...] = ()
    work: Unnamed | None = None
    more_work: bool = False  # Who I am may have more.


class Attendance(QObject):
    work_joined = Signal(object, object)  # The `Work`, and what each of its bots is called now.

    def __init__(self, storage: "Storage", usual: Path) -> None:
        super().__init__(storage)
        self._storage, self._presence = storage, Presence(usual)
        self._window = _lock_file(self._presence.folder / f"{os.urandom(4).hex()}.lock")
        self.inherited = Work()  # What was in an unnamed folder that was opened without asking.
        self.resumed = False  # Whether the start went back to unsaved work, on a shared account.
        self._alone = False
        self._last_visit = time()
        self._students: list[Student] | None = None  # From the start, to spare a second reading.

    def first_student(self) -> Student:
        """Whose folder to start in. Only the storage's `folders` and `shared` are ready."""
        note, in_use = self._presence.read(), self.other_windows()
        self._window.tryLock(0)
        try:
            return retry(partial(self._arrive, note, in_use))
        except OSError:
            if note is not None and (in_use or note.unsaved or note.alone):
                self._alone, self.resumed = note.alone, not (in_use or note.alone)
                return note.student
            return private_folder()

    def _arrive(self, note: PresenceNote | None, in_use: bool) -> Student:
        folders = self._storage.folders
        self._students = students = folders.students()
        self._alone = not named_among(students)
        if note is not None and (in_use or note.unsaved):
            placed = folders.counterpart(note.student, folders.computer)
            student = owner if (owner := folders.owner_of(placed.folder)).who else placed
            self._alone &= not student.who
            self.resumed = not (in_use or self._alone)
            return student
        folder = first_folder(folders, students, afresh=not self._alone)
        if self._alone and len(students) == 2:
            folder = moved_to_top(folders, folder)
        self.inherited = folder.work
        return folder.student

    def begin(self) -> None:
        """The storage is ready to save."""
        storage = self._storage
        storage.trouble_changed.connect(self._trouble_changed)
        self._record()
        if not (self._alone or self.resumed or storage.student.who or self.other_windows()):
            storage.remember("tab", "home")  # Where they are asked who they are.

    def other_windows(self) -> bool:
        """Whether another is open on this computer. The lock of one that was killed is removed."""
        others = (
            _lock_file(file)
            for file in listing(self._presence.folder)
            if file.suffix == ".lock" and file != Path(self._window.fileName())
        )
        busy = QLockFile.LockError.LockFailedError
        return any(not lock.tryLock(0) and lock.error() == busy for lock in others)

    def offers(self) -> Offers:
        """A student with a name is offered only work that was left since they were last here."""
        storage, students, self._students = self._storage, self._students, None
        if not storage.answering:
            return Offers()
        students = students or storage.folders.readable()
        others = [each for each in students if each.folder != storage.student.folder]
        here = set_aside(storage.folders, others, elsewhere=False)
        if storage.student.who:
            recent = [each for each in here if each.work.changed > self._last_visit]
            return Offers((), next(iter(recent), None), len(recent) > 1)
        away = (
            [] if self.inherited else set_aside(storage.folders, others, elsewhere=True, enough=2)
        )
        # One folder, and closed: this may be its student's new or renamed computer.
        closed = [each for each in away if each.holder and not each.holder.at_work]
        likely = here or (closed if len(away) == 1 else [])
        more = len(here) + len(away) > len(likely[:1])
        return Offers(tuple(named_among(others)), next(iter(likely), None), more)

    def enter(self, student: Student) -> None:
        """Work as another student. Everything must have been saved, and every page closed."""
        if student.folder != self._storage.student.folder:
            self._release()
            self.inherited, self.resumed = Work(), False
            self._last_visit = student.seen or time()
        self._storage.enter(student)
        self.call(student)

    def call(self, student: Student) -> None:
        """Go by this name in the folder that is in use."""
        self._storage.student = replace(student, seen=time())
        if student.who:
            self._alone, self.inherited = False, Work()
        self._record()
        self._storage.student_changed.emit()

    def catch_up(self) -> None:
        """Learn a name that another window on this computer has given to the same work."""
        note, own = self._presence.read(), self._storage.student
        noted = note.student if note else own
        named = noted.who and noted.folder == own.folder and own.token in ("", noted.token)
        if named and noted != own:
            self.call(noted)
        else:
            self._note()

    def leave(self) -> None:
        """Work that could not be saved keeps its student for the next start."""
        if self._window.isLocked():
            self.catch_up()
        self._release()
        self._window.unlock()

    def _trouble_changed(self) -> None:
        if self._storage.trouble:
            self._note()
        else:
            self._record()  # The folder may have been made afresh.

    def _record(self) -> None:
        """Say whose the folder is, in the folder and on this computer."""
        storage, student = self._storage, self._storage.student
        self._note()
        if student.token:
            storage.save_json(IDENTITY, student.to_data())
        else:
            storage.send(partial(retry, partial(storage.folders.hold, student)), lambda _: None)

    def _note(self) -> None:
        storage = self._storage
        # An editor that closes takes its trouble with it, and leaves only the rescue copy.
        unsaved = bool(storage.trouble or storage.rescue.texts)
        self._presence.write(PresenceNote(storage.student, unsaved, self._alone))

    def _release(self) -> None:
        storage, student = self._storage, self._storage.student
        if not (student.token or storage.trouble or self.other_windows()):
            storage.send(partial(storage.folders.hold, student, at_work=False), lambda _: None)
            storage.wait()


def _lock_file(path: Path) -> QLockFile:
    lock = QLockFile(str(path))
    lock.setStaleLockTime(0)  # Only the end of its process makes it stale.
    return lock
