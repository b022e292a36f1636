"""The data that has yet to reach the workspace, and its rescue copies."""

import os
from dataclasses import dataclass
from pathlib import Path
from time import time_ns

from desktop_app.workspace.folder import HISTORY
from desktop_app.workspace.rescue import Rescue, UnsavedData
from desktop_app.workspace.stored import Data
from desktop_app.workspace.stored_files import PREFERENCES, StoredFile, stored_file


@dataclass(eq=False)
class Pending:
    file: StoredFile
    data: Data
    shared: bool  # Whether it belongs to the whole workspace, and not to the student's folder.
    order: int
    busy: bool = False  # It is being written.
    ticket: str = ""  # Names its rescue copy.
    rescued: UnsavedData | None = None
    at_risk: bool = False  # It needs a rescue copy, and none could be written.

    @property
    def for_history(self) -> bool:
        """Trouble with History alone raises no warning, as the student's files are being saved."""
        return Path(self.file.name).is_relative_to(HISTORY)


class SaveQueue:
    """Oldest first. Writes to one file are made in order, and each stays until it has worked."""

    def __init__(self, rescue: Rescue) -> None:
        self._rescue = rescue
        self._order = 0
        self._taken_up: set[str] = set()
        self.pending: list[Pending] = []

    def put(self, file: StoredFile, data: Data, *, shared: bool = False) -> None:
        if (pending := self.find(file)) is not None:
            pending.data = file.combine(pending.data, data)
        else:
            self._order = max(self._order + 1, time_ns())
            self.pending.append(Pending(file, data, shared, self._order))

    def find(self, file: StoredFile) -> Pending | None:
        return next((each for each in self.pending if each.file is file), None)

    def waiting_for(self, name: str, *, shared: bool = False) -> list[Pending]:
        return [each for each in self.pending if (each.file.name, each.shared) == (name, shared)]

    def due(self) -> list[Pending]:
        """The first for each file, unless it is being written."""
        first = {(each.file.name, each.shared): each for each in reversed(self.pending)}
        return [each for each in reversed(first.values()) if not each.busy]

    def remove(self, pending: Pending) -> None:
        if pending in self.pending:
            self.pending.remove(pending)
            if pending.ticket:
                self._rescue.drop(pending.ticket)

    @property
    def work_at_risk(self) -> bool:
        at_risk = (each for each in self.pending if each.at_risk and not each.for_history)
        return any(each.file.name != PREFERENCES for each in at_risk)

    def rescue_all(self, *, again: bool = True) -> None:
        """Those that could not be rescued before are passed over, unless tried `again`.

        Each copy has a new name, as another window may have taken up the last and drop it.
        """
        for each in self.pending:
            unsaved = UnsavedData(each.file.name, each.file.known, each.shared, each.data)
            if unsaved != each.rescued and (again or not each.at_risk):
                ticket = f"{each.order}-{os.urandom(4).hex()}"
                each.at_risk = not self._rescue.keep(ticket, unsaved)
                if not each.at_risk:
                    if each.ticket:
                        self._rescue.drop(each.ticket)
                    each.ticket, each.rescued = ticket, unsaved
                    self._taken_up.add(ticket)

    def take_up(self) -> list[Pending]:
        """Queue what earlier runs left in rescue copies."""
        found = []
        for ticket, unsaved in self._rescue.waiting_data().items():
            if ticket not in self._taken_up:
                self._taken_up.add(ticket)
                file, order = stored_file(unsaved.name, unsaved.known), int(ticket.split("-")[0])
                found.append(Pending(file, unsaved.data, unsaved.shared, order))
                found[-1].ticket, found[-1].rescued = ticket, unsaved
                self._order = max(self._order, order)
        self.pending[:0] = sorted(found, key=lambda each: each.order)
        return found
