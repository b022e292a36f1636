"""A detective's case: three bots that are the same player, one of which peeks some of the time."""

from collections import deque
from random import Random
from typing import NamedTuple

from desktop_app.analysis.audit import Evidence, fresh_evidence
from desktop_app.analysis.audit_match import Audit
from desktop_app.core.entry import Entry
from desktop_app.core.translation import later

PLAYER = "cfr"  # It reaches the fair ceiling, and thinks no longer over a secret than without one.
SUSPECTS = 3
# Each name always has the same face.
NAMES = (
    later("Bleep"),
    later("Sprocket"),
    later("Gizmo"),
    later("Clank"),
    later("Widget"),
    later("Zapper"),
    later("Rivet"),
    later("Dynamo"),
    later("Whirr"),
)


class Level(NamedTuple):
    title: str
    clue: str
    percents: range  # Of its games, in which the culprit may be set to peek.


LEVELS = {
    "easy": Level(later("Easy"), later("One of them peeks in most games."), range(60, 81, 5)),
    "harder": Level(later("Harder"), later("One of them peeks now and then."), range(30, 41, 5)),
    "hardest": Level(later("Hardest"), later("One of them hardly ever peeks."), range(12, 19)),
}


class Suspect(NamedTuple):
    """All that a detective may know of a bot."""

    face: int  # Its place in `NAMES`.
    evidence: Evidence


class Investigation:
    def __init__(self, entry: Entry, level: Level, seed: int) -> None:
        rng, seat = Random(seed), entry.game.seats - 1
        self.level = level
        self.suspects = [
            Suspect(face, fresh_evidence(entry.game, seat))
            for face in rng.sample(range(len(NAMES)), SUSPECTS)
        ]
        self.culprit, self.peeks = rng.randrange(SUSPECTS), rng.choice(level.percents) / 100
        self._audits = [
            Audit(
                entry,
                PLAYER,
                seat,
                x_ray=self.peeks if number == self.culprit else 0.0,
                seed=rng.getrandbits(52),
            )
            for number in range(SUSPECTS)
        ]
        self._unseen: list[deque[float]] = [deque() for _ in self._audits]

    @property
    def games(self) -> int:
        """How many the detective has watched in all."""
        return sum(suspect.evidence.games for suspect in self.suspects)

    def watch(self, number: int) -> None:
        """See one more game of one suspect.

        All three play whenever one must, so the time that this takes says nothing of who peeks.
        """
        if not self._unseen[number]:
            for audit, unseen in zip(self._audits, self._unseen, strict=True):
                unseen.append(audit.play_one())
        self.suspects[number].evidence.add(self._unseen[number].popleft())
