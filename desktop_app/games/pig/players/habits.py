"""Pig players that go by a rule of thumb."""

from random import Random

from desktop_app.core.explain import Why
from desktop_app.core.game import Decision, Turn
from desktop_app.core.translation import tr
from desktop_app.games.pig.rules import HOLD, ROLL, Race

BREAK_EVEN = 20  # A roll risks a sixth of the turn total to gain (2 + 3 + 4 + 5 + 6) / 6.


class HoldAt:
    """Rolls until the turn total reaches its target, whatever the scores."""

    def __init__(self, target: int = BREAK_EVEN) -> None:
        self._target = target

    def __call__(self, turn: Turn[Race, str], rng: Random) -> Decision[str]:
        total = turn.view.turn_total
        if total < self._target:
            move, words = ROLL, tr("A turn total of {total} is under {target}, so {me} rolled.")
        else:
            move, words = HOLD, tr("A turn total of {total} is {target} or more, so {me} held.")
        return Decision(move, Why(words.format(total=total, target=self._target, me="{me}")))
