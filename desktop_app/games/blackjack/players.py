"""The players of `chance`, fitted to blackjack. The view tells them which deck is in use."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from random import Random

from desktop_app.core.game import AnyDecision, AnyTurn, Decision
from desktop_app.core.translation import tr
from desktop_app.games.blackjack.rules import GAME, HIT, HOLE_SHOWN, BlackjackView
from desktop_app.games.blackjack.totals import TotalsGame, spot_of
from desktop_app.players.chance import DeterminizerPlayer, ExpectiminimaxPlayer, SamplerPlayer

SAMPLES = 200


def _naming(view: object, move: str) -> str:
    return tr("hit") if move == HIT else tr("stand")


class Exact(ExpectiminimaxPlayer):
    """Averages over every card that can still come."""

    def __init__(self) -> None:
        super().__init__(TotalsGame(), naming=_naming)

    def steps(self, turn: AnyTurn, rng: Random) -> Iterator[AnyDecision]:
        return super().steps(replace(turn, view=spot_of(turn.view)), rng)

    def values(self, view: BlackjackView) -> dict[str, float]:
        """Each move's mean score, with the best play afterwards."""
        return dict(self._search.values_in(spot_of(view), 0))

    def policy(self, turn: AnyTurn, rng: Random) -> AnyDecision:
        """Its move, with no time spent on saying why."""
        values = self.values(turn.view)
        return Decision(max(values, key=values.__getitem__))


class BlackjackSampler(SamplerPlayer):
    """Plays on after each move as `Exact` would, so its averages close in on the exact values."""

    def __init__(self, samples: int = SAMPLES) -> None:
        self._best = Exact()
        super().__init__(GAME, self._best.policy, samples, _naming)

    def steps(self, turn: AnyTurn, rng: Random) -> Iterator[AnyDecision]:
        # The later choices are worked out first, in slices, so that no one sample takes long.
        yield from (undecided for undecided, _ in pairwise(self._best.steps(turn, rng)))
        yield from super().steps(turn, rng)


class BlackjackDeterminizer(DeterminizerPlayer):
    """Imagines the hole card and the cards to come, and plays as though it knew them."""

    def __init__(self, samples: int = SAMPLES) -> None:
        super().__init__(HOLE_SHOWN, samples, _naming)
