"""Blackjack players that follow a rule of thumb."""

from dataclasses import dataclass
from random import Random

from desktop_app.core.explain import Why
from desktop_app.core.game import Decision, Turn
from desktop_app.core.translation import tr
from desktop_app.games.blackjack.rules import HIT, STAND, BlackjackView, total


@dataclass(frozen=True)
class StandAt:
    """Hits until its total is high enough, whatever the dealer shows."""

    enough: int

    def __call__(self, turn: Turn[BlackjackView, str], rng: Random) -> Decision[str]:
        mine = total(turn.view.cards)
        if mine < self.enough:
            move, sentence = HIT, tr("The total was {0}, and under {1} {{me}} always hits.")
        else:
            move, sentence = STAND, tr("The total was {0}, and from {1} up {{me}} always stands.")
        return Decision(move, Why(sentence.format(mine, self.enough)))
