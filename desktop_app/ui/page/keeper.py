"""Keeps a page's match in the workspace, so that it is there again after a restart."""

from time import time_ns

from PySide6.QtCore import QObject, QTimer

from desktop_app.catalogue import Entry
from desktop_app.live_match import saved
from desktop_app.live_match.chair import PERSON, Who
from desktop_app.live_match.match import LiveMatch
from desktop_app.runner.terms import Limits
from desktop_app.ui.sitting import Sitting, fresh_match
from desktop_app.ui.storage import Storage

LONG_MATCH = 20_000  # Plays. Beyond this, saving waits until the bots have stopped.


def _file(entry: Entry) -> str:
    return f"matches/{entry.id}"


def last_match(entry: Entry, storage: Storage, limits: Limits) -> LiveMatch:
    """The match as it was left, or else the student against the game's first player."""
    data = storage.workspace.read_json(_file(entry))
    try:
        if data is not None:
            return saved.from_data(data, entry, limits, storage.workspace.root)
    except saved.Unreadable:
        storage.save_json(f"{_file(entry)}-unreadable-{time_ns()}", data or {})
    seats = [PERSON, Who("built-in", entry.players[0].name)]
    return fresh_match(entry, seats[: entry.game.seats], limits)


class Keeper(QObject):
    def __init__(self, sitting: Sitting, storage: Storage) -> None:
        super().__init__(sitting)
        self._sitting, self._storage = sitting, storage
        self._saved = self._state()
        self._timer = QTimer(self, singleShot=True, interval=600)
        self._timer.timeout.connect(self._save_if_quick)
        sitting.changed.connect(self._save_soon)

    def _state(self) -> object:
        match = self._sitting.match
        return match.referee.seed, match.revision, match.seats

    def _save_soon(self) -> None:
        if not self._timer.isActive() and self._state() != self._saved:
            self._timer.start()

    def _save_if_quick(self) -> None:
        match = self._sitting.match
        if len(match.record.plays) < LONG_MATCH or not (match.running or match.left_to_play):
            self.save()

    def save(self) -> None:
        self._timer.stop()
        if self._state() != self._saved:
            self._saved = self._state()
            data = saved.to_data(self._sitting.match, self._storage.workspace.root)
            self._storage.save_json(_file(self._sitting.entry), data)
