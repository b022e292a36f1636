"""How a blackjack dealer's hand will end, worked out exactly."""

from collections import Counter
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from desktop_app.games.blackjack.rules import (
    DEALER_STANDS,
    DECK,
    MOST,
    PARTNER,
    VALUES,
    Cards,
    Counts,
    best_total,
    card_odds,
    total,
    without,
)

BUST = MOST + 1
ENDINGS = range(DEALER_STANDS, BUST + 1)
Endings = tuple[float, ...]  # The chance of each of `ENDINGS`.

_LONGEST = 16  # No dealer turns over this many cards.
# The ways to deal k cards in order from n.
_DEALS = np.array(
    [np.cumprod([1.0, *(max(n - k, 0) for k in range(_LONGEST - 1))]) for n in range(sum(DECK) + 1)]
)


def endings(face_up: int, unseen: Counts | None, spare: Counts | None) -> Endings:
    """For a dealer with no natural. `spare` is what gets shuffled if the deck runs out."""
    barred = PARTNER.get(face_up)
    if unseen is None or face_up + sum(map(int.__mul__, VALUES, unseen)) < DEALER_STANDS:
        return _card_by_card(face_up, face_up == 1, unseen, spare, barred)
    places, sizes, orders = _hands(face_up)
    cards = sum(unseen)
    ways = _DEALS[list(unseen)].take(places).prod(axis=0)
    shares = orders @ (ways / np.maximum(_DEALS[cards], 1).take(sizes))
    return tuple((shares / shares.sum()).tolist())  # What is missing from the sum is the naturals.


@cache
def _hands(face_up: int) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.float64]]:
    """Every set of cards that the dealer can end up turning over, a column for each.

    Every order of a set is as likely as any other, so one product gives the chance of them all.
    Returns where each value's count is in a deck's rows of `_DEALS`, the size of the set, and, in
    the row of its ending, the number of orders in which the dealer would take it.
    """
    finished: Counter[Cards] = Counter()
    drawing = Counter[Cards]((card,) for card in VALUES if card != PARTNER.get(face_up))
    while drawing:
        hands, drawing = drawing, Counter()
        for hand, number in hands.items():
            if total((face_up, *hand)) >= DEALER_STANDS:
                finished[hand] = number
                continue
            for card in VALUES:
                if hand.count(card) + (card == face_up) < DECK[card - 1]:
                    drawing[tuple(sorted((*hand, card)))] += number
    counts = np.array([[hand.count(card) for hand in finished] for card in VALUES])
    ends = np.array([min(total((face_up, *hand)), BUST) for hand in finished])
    orders = (ends == np.array(ENDINGS)[:, None]) * np.array(list(finished.values()), float)
    return counts + _LONGEST * np.arange(len(VALUES))[:, None], counts.sum(axis=0), orders


@lru_cache(maxsize=4096)
def _card_by_card(
    hard: int, ace: bool, unseen: Counts | None, spare: Counts | None, barred: int | None
) -> Endings:
    reached = best_total(hard, ace)
    if reached >= DEALER_STANDS:
        return tuple(float(ending == min(reached, BUST)) for ending in ENDINGS)
    if unseen is not None and not any(unseen):
        unseen = spare
    shares = [0.0] * len(ENDINGS)
    for card, share in card_odds(unseen, barred):
        rest = unseen and without(unseen, card)
        later = _card_by_card(hard + card, ace or card == 1, rest, spare, None)
        shares = [so_far + float(share) * more for so_far, more in zip(shares, later, strict=True)]
    return tuple(shares)
