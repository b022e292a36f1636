"""The window's way to its workspace, and the warning shown when that cannot be written."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QFileDialog

from desktop_app.classroom.disk import cause, listing
from desktop_app.classroom.errands import Errands
from desktop_app.classroom.rescue import Rescue
from desktop_app.classroom.roll import Roll, Student
from desktop_app.classroom.workspace import LOCK, Workspace, full_path
from desktop_app.ui.controls import Notice
from desktop_app.ui.pupil.attendance import Attendance
from desktop_app.words import tr

T = TypeVar("T")
PREFERENCES, PROGRESS = "preferences", "progress"  # Files of separate facts, merged key by key.
SHARED = "shared"  # The preferences that are the same for every student.
DROP_FOLDER = "drop folder"
TOLD, PLACE, SEATS = "class/told about the guards", "class/hand-ins", "class/seats"
SHARED_KEYS = ("theme", "zoom", "window", DROP_FOLDER, TOLD, PLACE, SEATS)
SAVE_MS = 400
RETRY_MS = 2000
PATIENCE_SECONDS = 4.0  # After this, the folder counts as not answering.


class Storage(QObject):
    moved = Signal()  # Another folder was chosen.
    trouble_changed = Signal()
    flushing = Signal()  # Whoever is putting off a save should make it now.
    progressed = Signal()
    student_changed = Signal()  # Another student, or another name.
    retrying = Signal()  # Whoever could not save should try now.

    def __init__(self, root: Path) -> None:
        super().__init__()
        self.rescue = Rescue(full_path(root))
        self.shared, self.brought_home = self.rescue.resume()
        self.roll = Roll(self.shared)
        self.attendance = Attendance(self, full_path(root))
        self._take_up(self.attendance.first_student())
        self.left = self.workspace.root  # The folder that the last move left.
        self.carried: dict[Path, Path] = {}  # Where the last move put each bot.
        self._facts = self._read_facts()
        self._unsaved_facts: dict[str, dict[str, Any]] = {file: {} for file in self._facts}
        self._unsaved_files: dict[str, dict[str, Any]] = {}
        self._troubles: dict[object, str] = {}
        self._errands = Errands()
        self._collector = QTimer(self, interval=15)
        self._collector.timeout.connect(self._collect)
        self._saver = QTimer(self, singleShot=True)
        self._saver.timeout.connect(self._save)
        self._probe()
        self.attendance.begin()

    def _take_up(self, student: Student) -> None:
        self.student, self.workspace = student, self.roll.workspace_of(student)
        self.rescue.serve(student)

    def _read_facts(self) -> dict[str, dict[str, Any]]:
        homes = {file: self._home_of(file) for file in (PREFERENCES, PROGRESS, SHARED)}
        facts = {file: home.read_json(name) or {} for file, (home, name) in homes.items()}
        return {
            file: {k: v for k, v in each.items() if (k in SHARED_KEYS) == (file == SHARED)}
            for file, each in facts.items()
        }

    def _home_of(self, file: str) -> tuple[Workspace, str]:
        return (self.shared, PREFERENCES) if file == SHARED else (self.workspace, file)

    def enter(self, student: Student) -> None:
        """Use another student's folder. Everything must have been saved, and every page shut."""
        self._take_up(student)
        self._facts = self._read_facts()
        self.progressed.emit()

    def catch_up(self) -> None:
        """The window has come to the front, and another may have been used meanwhile."""
        self.attendance.catch_up()

    def leave(self) -> None:
        """Save everything, as the window is closing."""
        self.flush()
        self.attendance.leave()

    def recall(self, key: str, default: Any = None, file: str = PREFERENCES) -> Any:
        """What was remembered, or `default` if there is none of the same type."""
        value = self._facts[SHARED if key in SHARED_KEYS else file].get(key, default)
        alike = type(value) is type(default) or {type(value), type(default)} == {int, float}
        return deepcopy(value) if default is None or alike else default

    def remember(self, key: str, value: Any, file: str = PREFERENCES) -> None:
        file = SHARED if key in SHARED_KEYS else file
        facts = self._facts[file]
        if key not in facts or facts[key] != value:
            facts[key] = self._unsaved_facts[file][key] = deepcopy(value)
            self._save_in(SAVE_MS)
            if file == PROGRESS:
                self.progressed.emit()

    def save_json(self, name: str, data: dict[str, Any]) -> None:
        """Write soon, and again until it works. `data` must not be changed afterwards."""
        self._unsaved_files[name] = data
        self._save_in(0)

    def flush(self) -> None:
        """Write everything now, and wait for it unless the folder has stopped answering."""
        self.flushing.emit()
        self.wait()
        self._save()
        self.wait()
        if not self.trouble:
            self._saver.stop()

    def send(self, work: Callable[[], T], done: Callable[[T | OSError], object]) -> None:
        """Do disk work in the background, in order. `done` is called on the window's thread."""
        self._errands.add(work, done)
        if not self._collector.isActive():
            self._collector.start()

    def wait(self) -> None:
        self._collect(PATIENCE_SECONDS)

    @property
    def answering(self) -> bool:
        """False while a look at the workspace would hang the window."""
        return "slow" not in self._troubles

    @property
    def trouble(self) -> str:
        """Why the workspace cannot be written; empty when it can."""
        return next(iter(self._troubles.values()), "")

    def report(self, who: object, result: object) -> None:
        """Say how a write to the workspace went: an `OSError` stands until `who` succeeds."""
        before = self.trouble
        if isinstance(result, OSError):
            self._troubles[who] = cause(result)
            self._save_in(RETRY_MS)
        else:
            self._troubles.pop(who, None)
        if self.trouble != before:
            self.trouble_changed.emit()

    def try_again(self) -> None:
        """Retry at once, making the folder afresh if it has gone."""
        self.send(partial(self.workspace.prepare, afresh=True), partial(self.report, "probe"))
        self._probe()
        self._save_in(0)
        self.retrying.emit()

    def move_to(self, folder: Path) -> None:
        """Carry on in another folder, which gets a copy of the work. Raises `OSError`."""
        shared = Workspace(folder)
        if shared.root == self.shared.root:
            self.try_again()
            return
        shared.probe()
        self.wait()
        roll = Roll(shared)
        self.carried = roll.take_in(self.roll) if self.answering else {}
        self.left = self.workspace.root
        self.shared, self.roll, self._errands = shared, roll, Errands()
        self.student = roll.place_for(self.student)
        self.workspace = roll.workspace_of(self.student)
        self.rescue.note_detour(shared.root)
        self._unsaved_facts = {file: dict(facts) for file, facts in self._facts.items()}
        self.attendance.call(self.student)
        self._troubles.clear()
        self._save()
        self.moved.emit()
        self.trouble_changed.emit()

    def _collect(self, patience: float = 0.0) -> None:
        self._errands.collect(patience)
        self.report("slow", TimeoutError() if self._errands.waited >= PATIENCE_SECONDS else None)
        if not self._errands:
            self._collector.stop()

    def _probe(self) -> None:
        self.send(self.workspace.probe, partial(self.report, "probe"))

    def _save_in(self, milliseconds: int) -> None:
        if not self._saver.isActive() or self._saver.remainingTime() > milliseconds:
            self._saver.start(milliseconds)

    def _save(self) -> None:
        if not self.answering:
            return
        if "probe" in self._troubles:
            self._probe()
        for file, unsaved in self._unsaved_facts.items():
            if changes := dict(unsaved):
                home, name = self._home_of(file)
                merge = partial(home.merge_json, name, changes)
                self.send(merge, partial(self._saved, file, unsaved, changes))
        for name, data in self._unsaved_files.items():
            write = partial(self.workspace.write_json, name, data)
            self.send(write, partial(self._saved, name, self._unsaved_files, {name: data}))

    def _saved(
        self, name: str, unsaved: dict[str, Any], sent: dict[str, Any], error: OSError | None
    ) -> None:
        self.report(("json", name), error)
        if error is None:
            for key, value in sent.items():
                if key in unsaved and unsaved[key] is value:
                    del unsaved[key]


class StorageWarning(Notice):
    """Visible while work cannot be saved."""

    def __init__(self, storage: Storage) -> None:
        super().__init__()
        self._storage = storage
        storage.trouble_changed.connect(self._refresh)
        if storage.trouble:
            QTimer.singleShot(0, self, self._refresh)  # Shown parentless, it would be a window.

    def insist(self) -> None:
        """Say why the student cannot be changed."""
        detail = tr("Nothing is lost. Outwit can change student as soon as this work is saved.")
        self._warn(detail)

    def _refresh(self) -> None:
        if self._storage.trouble:
            detail = tr("Nothing you typed is lost. Outwit keeps trying to save in {folder}")
            self._warn(detail.format(folder=self._storage.workspace.root))
        else:
            self.hide()

    def _warn(self, detail: str) -> None:
        headline = tr("Your work cannot be saved. {cause}").format(cause=self._storage.trouble)
        offers = [
            (tr("Choose another folder"), self._choose),
            (tr("Try again"), self._storage.try_again),
        ]
        self.say("bad", headline, detail, offers)

    def _choose(self) -> None:
        dialog = QFileDialog(self, tr("Choose a folder for your work"), str(Path.home()))
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.fileSelected.connect(self._chosen)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _chosen(self, name: str) -> None:
        folder = Path(name)
        inside = listing(folder)
        if inside and folder / LOCK not in inside and folder.name != "Outwit":
            folder /= "Outwit"  # Keeps the work apart from whatever else lives there.
        try:
            self._storage.move_to(folder)
        except OSError as error:
            refusal = tr("Outwit cannot save in {folder} either. {cause}")
            self._warn(refusal.format(folder=folder, cause=cause(error)))
