"""Keeps a page's match in the workspace, for after a restart, and logs moves made by hand."""

from functools import partial
from itertools import groupby
from time import time_ns

from PySide6.QtCore import QObject, QTimer

from desktop_app.catalogue import Entry
from desktop_app.classroom import by_hand
from desktop_app.classroom.slip import HandMatch
from desktop_app.live_match import saved
from desktop_app.live_match.chair import PERSON, Who
from desktop_app.live_match.match import LiveMatch
from desktop_app.match.referee import Opening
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
    rival = Who("built-in", entry.players[0].name)
    seats = [PERSON if seat == entry.student_seat else rival for seat in range(entry.game.seats)]
    return fresh_match(entry, seats, limits)


def played_by_hand(match: LiveMatch) -> list[HandMatch]:
    """The finished rounds or games that a person played fairly, in a part for each opponent."""
    if match.entry.x_ray is not None:
        return []
    if PERSON not in (*match.seats, *(change.before for change in match.changes)):
        return []
    record, parts = match.record, []
    places = range(min(len(record.results), by_hand.MOST_RESULTS))
    for seats, run in groupby(filter(partial(_is_whole, match), places), match.seats_at_end):
        if PERSON in seats:
            seat = seats.index(PERSON)
            others = (who.name if who.kind == "built-in" else who.kind for who in seats)
            opponent = next((name for place, name in enumerate(others) if place != seat), "")
            moves = tuple(
                ("".join(str(p.seat) for p in plays), tuple(p.decision.move for p in plays))
                for plays in (record.plays_of(record.results[place]) for place in run)
            )
            parts.append(HandMatch(opponent, seat, moves))
    return parts


def _is_whole(match: LiveMatch, place: int) -> bool:
    """The moves of a game from a set-up position would mean nothing by themselves."""
    start = match.referee.openings.get(place, Opening()).start
    usual = start is None or start == match.entry.game.start()
    return bool(match.record.results[place].plays and usual)


class Keeper(QObject):
    def __init__(self, sitting: Sitting, storage: Storage) -> None:
        super().__init__(sitting)
        self._sitting, self._storage = sitting, storage
        self._saved = self._state()
        self._match, self._logged = sitting.match, played_by_hand(sitting.match)
        self._timer = QTimer(self, singleShot=True, interval=600)
        self._timer.timeout.connect(self._save_if_quick)
        sitting.changed.connect(self._save_soon)
        storage.flushing.connect(self.save)

    def _state(self) -> object:
        match = self._sitting.match
        return match.referee.seed, match.revision, match.seats

    def _save_soon(self) -> None:
        if self._match is not self._sitting.match:
            self._log()
            self._match, self._logged = self._sitting.match, []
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
            self._log()

    def _log(self) -> None:
        parts, game = played_by_hand(self._match), self._match.entry.id
        if parts != self._logged:
            if not self._logged:
                prune = partial(by_hand.prune_log, self._storage.workspace, game)
                self._storage.send(prune, lambda _: None)
            self._logged = parts
            name = by_hand.log_name(game, self._match.referee.seed)
            self._storage.save_json(name, by_hand.log_data(parts))
