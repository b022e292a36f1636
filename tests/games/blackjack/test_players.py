import json
import runpy
from collections import Counter
from functools import cache
from itertools import permutations, product
from random import Random
from statistics import fmean

import pytest

from desktop_app.core.catalogue import find
from desktop_app.core.game import Turn
from desktop_app.core.resources import game_resource
from desktop_app.core.steps import finish
from desktop_app.games.blackjack.players import Exact
from desktop_app.games.blackjack.rules import MOVES, ONE_DECK, BlackjackView, off_the_table
from desktop_app.games.blackjack.valuations import three_ways, view_data
from desktop_app.sandbox.background import in_background
from desktop_app.solve.expectiminimax import Expectiminimax


def test_the_best_possible_score_is_the_average_over_all_deals():
    ranks, best = [*range(1, 11), 10, 10, 10], Exact()

    @cache
    def deal(cards, face_up):
        natural = {1: 4 / 13, 10: 1 / 13}.get(face_up, 0)
        if cards == (1, 10):
            return 1 - natural
        return (1 - natural) * max(
            best.values(BlackjackView(cards, (face_up,), None)).values()
        ) - natural

    mean = fmean(deal((min(a, b), max(a, b)), up) for a, b, up in product(ranks, repeat=3))
    assert find("blackjack").scoring.best_score == pytest.approx(mean, abs=1e-6)


def view_of(cards, face_up, unseen):
    return BlackjackView(cards, (face_up,), tuple(unseen.count(card) for card in range(1, 11)))


def worth(cards):
    return sum(cards) + 10 * (1 in cards and sum(cards) <= 11)


def every_order(face_up, unseen):
    """Real decks, with the hole card on top, in which the dealer has no natural."""
    return [deck for deck in set(permutations(unseen)) if worth((face_up, deck[0])) != 21]


def standing(cards, face_up, deck):
    dealer, rest = [face_up, deck[0]], iter(deck[1:])
    while worth(dealer) < 17:
        dealer.append(next(rest))
    mine, theirs = worth(cards), worth(dealer)
    return 1 if theirs > 21 else (mine > theirs) - (mine < theirs)


def brute_force(cards, face_up, decks):
    """Each move's value to a player who cannot tell these decks apart."""
    hit = 0
    for card, number in Counter(deck[1] for deck in decks).items():
        rest = [(deck[0], *deck[2:]) for deck in decks if deck[1] == card]
        hand = (*cards, card)
        hit += number * (-1 if sum(hand) > 21 else max(brute_force(hand, face_up, rest).values()))
    stand = fmean(standing(cards, face_up, deck) for deck in decks)
    return {"hit": hit / len(decks), "stand": stand}


@pytest.mark.parametrize(
    ("cards", "face_up", "stand", "hit"),
    [
        ((10, 6), 10, -0.540430, -0.539826),
        ((10, 2), 3, -0.252250, -0.233691),
        ((10, 2), 4, -0.211063, -0.213537),
        ((1, 7), 9, -0.183163, -0.100744),
    ],
)
def test_the_infinite_deck_gives_the_published_values(cards, face_up, stand, hit):
    values = Exact().values(BlackjackView(cards, (face_up,)))
    assert values == pytest.approx({"stand": stand, "hit": hit}, abs=5e-7)


@pytest.mark.parametrize("face_up", range(1, 11))
def test_small_decks_agree_with_trying_every_order(face_up):
    rng = Random(face_up)
    for cards in ((10, 2), (1, 6), (9, 7), (5, 4)):
        unseen = (1, 10, 10, 9, 8, rng.randint(2, 5), rng.randint(6, 9))
        expected = brute_force(cards, face_up, every_order(face_up, unseen))
        view = view_of(cards, face_up, unseen)
        assert Exact().values(view) == pytest.approx(expected, abs=1e-12)
        assert Expectiminimax(ONE_DECK).values_in(view, 0) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    "view",
    [
        BlackjackView((10, 10), (1,), off_the_table((10, 10, 1))),
        BlackjackView((10, 6), (10,), off_the_table((10, 6, 10))),
        view_of((4, 4, 4, 3, 3), 3, (1, 1, 1, 1, 2, 2, 2, 2, 3)),  # The dealer may run out.
    ],
)
def test_the_quick_search_agrees_with_the_rules_card_by_card(view):
    assert Exact().values(view) == pytest.approx(Expectiminimax(ONE_DECK).values_in(view, 0))


def test_the_cards_already_seen_change_the_move():
    def move(unseen):
        return Exact()(Turn(0, view_of((10, 6), 10, unseen), MOVES), Random(0)).move

    assert move((2, 3, 4, 5) * 4) == "hit"
    assert move((6, 7, 10) * 4) == "stand"


@pytest.mark.parametrize("name", ["exact", "sampler:samples=100", "determinizer:samples=100"])
@pytest.mark.parametrize("one_deck", [False, True])
def test_every_search_gets_the_easy_choices_right(name, one_deck):
    for cards, move in (((10, 10), "stand"), ((6, 5), "hit")):
        view = BlackjackView(cards, (9,), off_the_table((*cards, 9)) if one_deck else None)
        decision = find("blackjack").player(name)(Turn(0, view, MOVES), Random(1))
        assert decision.move == move
        assert [row[0] for row in decision.why.shape.rows] == list(MOVES)


@cache
def findings(variant):
    view = BlackjackView(
        (10, 2), (10,), off_the_table((10, 2, 10)) if variant == "one deck" else None
    )
    return list(three_ways(variant, view_data(view), 1500, 1))


@pytest.mark.parametrize("variant", [None, "one deck"])
def test_sampling_closes_in_and_foresight_is_too_hopeful(variant):
    first, *_, last = findings(variant)
    assert (first["done"], first["sampled"]["hit"], last["done"]) == (0, [], 1)
    assert first["exact"] == last["exact"]
    for move, exact in last["exact"].items():
        curve = last["sampled"][move]
        assert (len(curve), curve[-1][0]) == (100, 1500)
        assert all(-1 <= low <= mean <= high <= 1 for _, mean, low, high in curve)
        early, late = (high - low for *_, low, high in (curve[9], curve[-1]))
        assert abs(curve[-1][1] - exact) < 0.75 * late < early / 2
    *_, low, high = last["foreseen"]["hit"][-1]
    assert low - (high - low) / 2 > last["exact"]["hit"]
    _, hope, low, high = last["foreseen"]["stand"][-1]  # No choice is left to use the knowledge.
    assert abs(hope - last["exact"]["stand"]) < 0.75 * (high - low)


def test_a_process_finds_the_same_even_from_one_deck():
    job = None, view_data(BlackjackView((10, 6), (10,))), 1, 7
    result = finish(in_background("desktop_app.games.blackjack.valuations:three_ways", *job))
    assert result == json.loads(json.dumps(finish(three_ways(*job)), allow_nan=False))


@pytest.mark.parametrize("name", ["my_bot.py", "careful_bot.py"])
def test_the_starters_hit_low_and_stand_high(name):
    choose_move = runpy.run_path(str(game_resource("blackjack", "starters", name)))["choose_move"]
    assert [choose_move(cards, 7) for cards in ([2, 3], [1, 4], [10, 10])] == [
        "hit",
        "hit",
        "stand",
    ]
