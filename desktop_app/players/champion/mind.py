"""From the rounds so far to odds on the opponent's next move."""

import numpy as np

from desktop_app.players.champion.arrows import ARROWS, Arrows, Numbers, odds
from desktop_app.players.champion.clues import Clues
from desktop_app.players.champion.judges import Blend, Leaders
from desktop_app.players.champion.people import People
from desktop_app.words import later

PEOPLE = later("What most people do")

MEMORIES = (0.7, 0.9, 0.97, 0.99, 1.0)
BLEND = (0.02, 0.002)
PANELS = ((0.05, 0.002), (0.05, 0.05))
TRUST = np.array([0.7, 0.2, 0.05, 0.05])
RETHINK = 0.005


class Mind:
    """Clues feed judges, judges feed panels, and panels compete with the table of people."""

    def __init__(self) -> None:
        self._people, self._clues = People(), Clues()
        size = len(self._clues.kinds)
        self._leaders, self._blend = Leaders(size, MEMORIES), Blend(size, *BLEND)
        self._panels = [Blend(len(MEMORIES) + 1, *panel) for panel in PANELS]
        self._trust = TRUST.copy()
        self._kinds = list(dict.fromkeys(self._clues.kinds))
        self._kind_of = np.array([self._kinds.index(kind) for kind in self._clues.kinds])
        self._think()

    def see(self, theirs: int, mine: int) -> None:
        actual = ARROWS[theirs]
        trust = self._trust * self._forecasts[:, theirs]
        self._trust = (1 - RETHINK) * trust / trust.sum() + RETHINK * TRUST
        for panel in self._panels:
            panel.learn(self._verdicts, actual)
        self._leaders.learn(self._clues.guesses, actual)
        self._blend.learn(self._clues.guesses, actual)
        self._people.see(theirs, mine)
        self._clues.see(theirs, mine)
        self._think()

    def _think(self) -> None:
        self._judges: Arrows = np.vstack([self._leaders.weights, 2 * self._blend.weights])
        self._verdicts = self._judges @ self._clues.guesses
        panels = [panel.weights @ self._verdicts for panel in self._panels]
        self._forecasts = odds(np.concatenate([self._people.guesses, panels]))
        self.odds: Numbers = self._trust @ self._forecasts

    def shares(self) -> dict[str, float]:
        """Each kind of clue's share of the push towards the present odds."""
        people = len(self._people.guesses)
        weights = self._trust[people:] @ [panel.weights for panel in self._panels] @ self._judges
        along = (self.odds @ ARROWS).conjugate()
        pushes = np.bincount(self._kind_of, (weights * self._clues.guesses * along).real)
        named = dict(zip(self._kinds, pushes.tolist(), strict=True))
        named[PEOPLE] = float((self._trust[:people] @ self._people.guesses * along).real)
        total = sum(push for push in named.values() if push > 0)
        return {kind: push / total for kind, push in named.items() if push > 0}
