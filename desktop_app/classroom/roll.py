"""The students who share one workspace, each with a folder of their own.

Naming moves no file: it puts a name on the folder in use, and whoever comes next gets a new one.
So it cannot be left half done, and no window loses the files that it has open.
"""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from desktop_app.classroom import stored
from desktop_app.classroom.disk import listing
from desktop_app.classroom.identity import Identity, identity_from
from desktop_app.classroom.workspace import Workspace, fingerprint
from desktop_app.words import tr

STUDENTS = "students"
CARD = "student"


@dataclass(frozen=True)
class Student:
    folder: str = ""  # Inside `students`. The first student has the workspace itself.
    who: Identity = field(default_factory=Identity)
    token: str = ""  # Empty until the folder is somebody's. With no name, it is no longer used.
    seen: float = field(default=0.0, compare=False)

    def to_data(self) -> dict[str, Any]:
        return vars(self.who) | {"token": self.token, "seen": self.seen}

    def named(self, who: Identity) -> "Student":
        return replace(self, who=who, token=self.token or os.urandom(4).hex())


def student_from(folder: str, data: object) -> Student:
    """A damaged card still leads to its student's work."""
    match data:
        case {"seat": seat, "nickname": nickname, "token": str(token), "seen": float(seen)}:
            return Student(folder, identity_from(seat, nickname), token, seen)
    return Student(folder, Identity(None, tr("Name lost")), fingerprint(f"lost {folder}"))


class Roll:
    """Methods that write raise `OSError`; those that read do not."""

    def __init__(self, shared: Workspace) -> None:
        self._shared = shared

    def workspace_of(self, student: Student) -> Workspace:
        if not student.folder:
            return self._shared
        return Workspace(self._shared.root / STUDENTS / student.folder, within=self._shared)

    def owner_of(self, folder: str) -> Student:
        workspace = self.workspace_of(Student(folder))
        if not os.path.lexists(workspace.root / f"{CARD}.json"):
            return Student(folder)
        return student_from(folder, workspace.read_json(CARD))

    def named(self) -> list[Student]:
        """Whoever was here last comes first."""
        return sorted((each for each in self._all() if each.who), key=lambda each: -each.seen)

    def unnamed(self) -> Student:
        """Every window works out the same folder, without having to write anything."""
        students = self._all()
        fresh = Student(fingerprint(" ".join(each.folder + each.token for each in students)))
        return next((each for each in students if not each.token), fresh)

    def claim(self, student: Student) -> bool:
        """Put a name on a folder. False if another window has made it somebody else's."""
        workspace = self.workspace_of(student)
        with workspace.lock():
            if self.owner_of(student.folder).token not in ("", student.token):
                return False
            stored.write(workspace.root / f"{CARD}.json", student.to_data())
        return True

    def join(self, unnamed: Student, student: Student) -> None:
        """Copy work done without a name to `student`, and put its folder out of use."""
        source, target = self.workspace_of(unnamed), self.workspace_of(student)
        self.claim(student)
        went = target.take_in(source)
        earlier, later = (each.read_json("progress") or {} for each in (target, source))
        target.merge_json("progress", dict(_furthest(earlier, later)))
        preferences = source.read_json("preferences") or {}
        for old, new in went.items():
            for key in (f"open file/{old.parent.name}", f"open blocks/{old.parent.name}"):
                if preferences.get(key) == old.name:
                    preferences[key] = new.name
        target.merge_json("preferences", preferences)
        self.claim(unnamed.named(Identity()))

    def place_for(self, student: Student) -> Student:
        """Where a student from another workspace belongs in this one."""
        if not student.token:
            return self.unnamed()
        same = (each.folder for each in self._all() if each.token == student.token)
        free = not self.owner_of(student.folder).token
        return replace(student, folder=next(same, student.folder if free else student.token))

    def take_in(self, other: "Roll") -> dict[Path, Path]:
        """Copy every student's work, replacing nothing. Says where each bot went."""
        went: dict[Path, Path] = {}
        for student in sorted(other._all(), key=lambda each: not each.token):
            target = self.workspace_of(self.place_for(student))
            went |= target.take_in(other.workspace_of(student))
        return went

    def bots(self) -> set[Path]:
        workspaces = map(self.workspace_of, self._all())
        return {bot for w in workspaces for game in listing(w.root) for bot in w.bots(game.name)}

    def _all(self) -> list[Student]:
        folders = filter(os.path.isdir, listing(self._shared.root / STUDENTS))
        return [self.owner_of(name) for name in ("", *(each.name for each in folders))]


def _furthest(earlier: dict[str, Any], later: dict[str, Any]) -> Iterable[tuple[str, Any]]:
    """The later facts, but for those that would take back a star or a step."""
    for key, value in later.items():
        before = earlier.get(key)
        if not (isinstance(before, int) and isinstance(value, int) and before > value):
            yield key, value
