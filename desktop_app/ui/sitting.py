"""A live match as the page, its board and its panels all see it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath
from random import SystemRandom
from time import monotonic
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from desktop_app.catalogue import Entry
from desktop_app.core import Seat
from desktop_app.live_match.chair import PERSON, Who
from desktop_app.live_match.match import LiveMatch
from desktop_app.match.record import Record, Result
from desktop_app.match.referee import Referee
from desktop_app.runner.terms import Limits
from desktop_app.ui.theme import look
from desktop_app.words import tr

SLICE = 0.01  # Seconds of play between two turns of the event loop.
FRAME = 0.06  # Seconds between repaints while the match races.


@dataclass(frozen=True)
class Name:
    title: str  # As a heading: "You".
    inline: str  # Within a sentence: "you".


def fresh_match(entry: Entry, seats: Sequence[Who], limits: Limits) -> LiveMatch:
    return LiveMatch(entry, Referee(entry.game, SystemRandom().getrandbits(52)), seats, limits)


class Sitting(QObject):
    """Keeps the match moving from the event loop, and says when there is something to draw."""

    changed = Signal()
    news = Signal(object)
    restarted = Signal()

    def __init__(self, match: LiveMatch, limits: Limits, parent: QObject) -> None:
        super().__init__(parent)
        self.match, self.entry, self.limits = match, match.entry, limits
        self.looking_at: int | None = None  # A past round or game, from 0.
        self._drawn: object = None
        self._drawn_at = 0.0
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.advance)

    @property
    def record(self) -> Record:
        return self.match.record

    @property
    def shown_number(self) -> int:
        """The round or game whose result is on show, from 1; 0 before the first."""
        return len(self.record.results) if self.looking_at is None else self.looking_at + 1

    @property
    def shown_result(self) -> Result | None:
        return self.record.results[self.shown_number - 1] if self.shown_number else None

    @property
    def student(self) -> Seat:
        """The seat that is drawn in blue, and whose wins are called wins."""
        kinds = [who.kind for who in self.match.seats]
        return next((kinds.index(kind) for kind in ("person", "code") if kind in kinds), 0)

    def view(self) -> Any:
        """What the board may draw: never the state itself."""
        past = self.shown_result if self.looking_at is not None else None
        seat = self.match.person_to_move
        state = past.state if past else self.match.referee.state
        return self.entry.game.view(state, self.student if seat is None else seat)

    def colour(self, seat: Seat) -> str:
        return look.colours.blue if seat == self.student else look.colours.orange

    def wash(self, seat: Seat) -> str:
        return look.colours.blue_wash if seat == self.student else look.colours.orange_wash

    def name(self, seat: Seat, who: Who | None = None) -> Name:
        """What to call whoever sits, or once sat, in a seat."""
        seats = self.match.seats
        who = who or seats[seat]
        other = seats[1 - seat] if len(seats) == 2 else None
        if other is None or other.kind != who.kind:
            if who == PERSON:
                return Name(tr("You"), tr("you"))
            if who.kind == "code":
                return Name(tr("Your code"), tr("your code"))
        title = tr("Player") if who == PERSON else self._bot_title(who)
        if who == other:
            title = f"{title} {seat + 1}"
        return Name(title, title)

    def who_played(self, seat: Seat, number: int) -> Who:
        """Who had the seat at the end of that round or game, counted from 1."""
        return self.match.who_sat(seat, self.record.results[number - 1].plays.stop - 1)

    def _bot_title(self, who: Who) -> str:
        if who.kind == "code":
            return PurePath(who.name).stem
        return tr(self.entry.built_in(who.name).title)

    def restart(self, seats: Sequence[Who] | None = None) -> None:
        """A new match. Whoever hears `restarted` offers code to the seats that want it."""
        old = self.match
        old.close()
        self.match = fresh_match(self.entry, seats or old.seats, self.limits)
        self.match.gap = old.gap
        self.restarted.emit()
        self.look_at(None)

    def choose(self, move: object) -> None:
        self.match.choose(move)
        self.look_at(None)

    def look_at(self, place: int | None) -> None:
        self.looking_at = place
        self.poke()

    def poke(self) -> None:
        """Something was done to the match: act on it and redraw."""
        self._drawn = None
        self.advance()

    def advance(self) -> None:
        match = self.match
        again = match.advance(SLICE)
        for news in match.take_news():
            self.news.emit(news)
        racing = bool(match.left_to_play or (match.running and match.gap < FRAME))
        decided = [chair.decision is not None for chair in match.chairs]
        state = (match.revision, match.held_up, match.running, racing, racing or decided)
        too_soon = racing and again is not None and monotonic() < self._drawn_at + FRAME
        if self._drawn is None or (state != self._drawn and not too_soon):
            self._drawn, self._drawn_at = state, monotonic()
            self.changed.emit()
        if again is not None:
            self._timer.start(round(again * 1000))

    def shut(self) -> None:
        self._timer.stop()
        self.match.close()
