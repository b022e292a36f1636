"""A detective's case: three bots that are the same player, one of which peeks some of the time."""

from collections import deque
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from desktop_app.analysis.audit import Evidence, fair_ceiling
from desktop_app.analysis.audit_match import Audit
from desktop_app.core.entry import Entry
from desktop_app.core.game import score_range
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


@dataclass
class Suspect:
    """All that a detective may know of a bot."""

    face: int  # Its place in `NAMES`.
    evidence: Evidence
    scores: list[float] = field(default_factory=list)


class Investigation:
    def __init__(self, entry: Entry, level: Level, seed: int) -> None:
        rng, seat = Random(seed), entry.game.seats - 1
        self.level, self.ceiling = level, float(fair_ceiling(entry.game, seat))
        self.lowest, self.highest = score_range(entry.game, seat)
        self.suspects = [
            Suspect(face, Evidence(self.ceiling, self.lowest, self.highest))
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
        return sum(len(suspect.scores) for suspect in self.suspects)

    def watch(self, number: int) -> None:
        """See one more game of one suspect.

        All three play whenever one must, so the time that this takes says nothing of who peeks.
        """
        if not self._unseen[number]:
            for audit, unseen in zip(self._audits, self._unseen, strict=True):
                audit.play_one()
                unseen.append(audit.scores[-1])
        suspect, score = self.suspects[number], self._unseen[number].popleft()
        suspect.scores.append(score)
        suspect.evidence.add(score)

    def as_wins(self, mean: float) -> float:
        """The share of games won, in a game that is either won or lost."""
        return (mean - self.lowest) / (self.highest - self.lowest)
