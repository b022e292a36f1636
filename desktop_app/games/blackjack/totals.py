"""The rest of a blackjack hand, cut down so that a search can see all of it quickly.

Hands that differ only in the order of their cards are one position, and the dealer's whole play is
one turn of luck.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from desktop_app.core.game import Odds, Seat
from desktop_app.games.blackjack.dealer import endings
from desktop_app.games.blackjack.rules import (
    DEALER_STANDS,
    HIT,
    MOST,
    MOVES,
    STAND,
    BlackjackView,
    Counts,
    best_total,
    hit_weights,
    off_the_table,
    without,
)

_GRAINS = 2**52  # Chances are rounded to these, so that they add up to exactly 1.
_CERTAIN = Fraction(1)


class Spot(NamedTuple):
    """All that matters about a hand that is still going."""

    hard: int  # The player's total, with every ace as 1.
    ace: bool
    face_up: int
    unseen: Counts | None
    spare: Counts | None  # The cards of earlier hands.
    move: str | None = None  # Chosen, and waiting for luck.


State = Spot | int  # A finished hand is only its score.


@lru_cache(maxsize=4096)
def spot_of(view: BlackjackView) -> Spot:
    spare = None
    if view.unseen is not None:
        spare = tuple(map(int.__sub__, off_the_table(view.cards + view.dealer), view.unseen))
    return Spot(sum(view.cards), 1 in view.cards, view.dealer[0], view.unseen, spare)


@dataclass(frozen=True)
class TotalsGame:
    """A game of one hand, from `first` on."""

    first: State = 0
    seats = 1
    repeated = False

    def start(self) -> State:
        return self.first

    def waiting(self, state: State) -> tuple[Seat, ...]:
        return () if isinstance(state, int) or state.move else (0,)

    def moves(self, state: State, seat: Seat) -> Sequence[str]:
        return MOVES

    def play(self, state: State, seat: Seat, move: str) -> State:
        assert isinstance(state, Spot)
        return Spot(*state[:5], move)

    def chance(self, state: State) -> Odds[State]:
        if isinstance(state, int):
            return ()
        return _hit(state) if state.move == HIT else _stand(state) if state.move == STAND else ()

    def scores(self, state: State) -> tuple[float, ...]:
        assert isinstance(state, int)
        return (state,)

    def view(self, state: State, seat: Seat) -> State:
        return state

    def worlds(self, view: State) -> Odds[State]:
        return ((view, _CERTAIN),)

    def sealed(self, state: State) -> bool:
        return False


def _hit(spot: Spot) -> Odds[State]:
    hard, ace, face_up, unseen, spare, _ = spot
    weights = hit_weights(unseen, face_up)
    whole, bust = sum(weights), sum(weights[MOST - hard :])
    odds: list[tuple[State, Fraction]] = [(-1, Fraction(bust, whole))] if bust else []
    for card, weight in enumerate(weights[: MOST - hard], 1):
        if weight:
            rest = unseen and without(unseen, card)
            after = Spot(hard + card, ace or card == 1, face_up, rest, spare)
            odds.append((after, Fraction(weight, whole)))
    return odds


def _stand(spot: Spot) -> Odds[State]:
    *standing, _ = endings(spot.face_up, spot.unseen, spot.spare)
    place = best_total(spot.hard, spot.ace) - DEALER_STANDS
    lost = min(int(_GRAINS * sum(standing[max(place + 1, 0) :])), _GRAINS)
    drawn = min(int(_GRAINS * standing[place]), _GRAINS - lost) if place >= 0 else 0
    grains = ((-1, lost), (0, drawn), (1, _GRAINS - lost - drawn))
    return [(score, Fraction(number, _GRAINS)) for score, number in grains if number]
