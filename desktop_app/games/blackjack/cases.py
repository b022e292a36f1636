"""The test cases for blackjack."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random

from desktop_app.games.blackjack.rules import total
from desktop_app.lessons.challenges.cases import Case, TestCases, gives_number

Cards = tuple[int, ...]

_RANKS = (*range(1, 10), 10, 10, 10, 10)
_DRAWS = (((10, 6), (1, 5, 6, 10)), ((1, 6), (9, 10)), ((10, 9), (2, 3, 3, 10)))


def _hands(most: int, extra: int) -> Iterator[tuple[Cards]]:
    """All of up to so many cards, and then some longer ones with plenty of aces."""
    for length in range(1, most + 1):
        yield from zip(product(range(1, 11), repeat=length))
    rng = Random(0)
    for _ in range(extra):
        yield (tuple(rng.choices((1, 1, 1, 2, 3, 4, 6), k=rng.randint(most + 1, 7))),)


def _bust_chance(cards: Cards, deck: Cards) -> Case:
    chance = sum(total((*cards, card)) > 21 for card in deck) / len(deck)
    return Case((list(cards), list(deck)), (chance,), f"{list(cards)}, {list(deck)}")


def _draws() -> Iterator[tuple[Cards, Cards]]:
    yield from _DRAWS
    rng = Random(0)
    for (cards,) in _hands(2, 40):
        if len(cards) > 1 and total(cards) <= 21:
            yield cards, tuple(sorted(rng.sample(_RANKS, rng.randint(2, 8))))


@cache
def dealer_busts(cards: Cards) -> float:
    if total(cards) >= 17:
        return float(total(cards) > 21)
    return sum(dealer_busts(tuple(sorted((*cards, card)))) for card in _RANKS) / len(_RANKS)


CASES = {
    "hand-total": TestCases(
        gives_number("hand_total", "cards"),
        lambda cards: Case((list(cards),), (total(cards),), str(list(cards))),
        visible=(((10, 6),), ((1, 7),), ((1, 7, 9),), ((1, 1),)),
        hidden=lambda: _hands(3, 100),
    ),
    "bust-chance": TestCases(
        gives_number("bust_chance", "cards", "deck"), _bust_chance, visible=_DRAWS, hidden=_draws
    ),
    "dealer-busts": TestCases(
        gives_number("dealer_busts", "cards"),
        lambda cards: Case((list(cards),), (dealer_busts(cards),), str(list(cards))),
        visible=(((10, 7),), ((10, 6),), ((1, 6),), ((6,),)),
        hidden=lambda: _hands(2, 20),
    ),
}
