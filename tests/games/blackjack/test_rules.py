from fractions import Fraction
from random import Random

import pytest

from desktop_app import api
from desktop_app.core.catalogue import find
from desktop_app.core.game import draw
from desktop_app.games.blackjack.rules import DECK, GAME, ONE_DECK, Deal, off_the_table, soft, total
from desktop_app.match.play import play
from desktop_app.match.referee import Referee


def dealt(game, *steps):
    """The table after these cards and moves. "no" is the dealer finding no natural."""
    state = game.start()
    for step in steps:
        if step in ("hit", "stand"):
            state = game.play(state, 0, step)
            continue
        [state] = [
            after
            for after, _ in game.chance(state)
            if (after.cards[len(state.cards) :] + after.dealer[len(state.dealer) :] or ("no",))
            == (step,)
        ]
    return state


@pytest.mark.parametrize(
    ("cards", "worth", "is_soft"),
    [((1, 6), 17, True), ((1, 6, 10), 17, False), ((1, 1), 12, True), ((10, 9, 3), 22, False)],
)
def test_an_ace_counts_11_when_it_can(cards, worth, is_soft):
    assert (total(cards), soft(cards)) == (worth, is_soft)


@pytest.mark.parametrize("game", [GAME, ONE_DECK])
@pytest.mark.parametrize(
    ("steps", "score"),
    [
        ((10, 8, 6, "stand", 1), 1),  # The dealer stands on soft 17.
        ((10, 7, 7, "stand", 10), 0),
        ((10, 2, 6, "stand", 10, 10), 1),
        ((10, 9, 6, "stand", 10, 5), -1),
        ((10, 6, 6, "hit", 10, 10), -1),  # After a bust the hole card is shown, and no more.
        ((1, 10, 6, 5), 1),  # A natural wins at once.
        ((1, 10, 10, 1), 0),
        ((10, 10, 1, 10), -1),  # The dealer's natural ends the hand before any choice.
        ((5, 6, 10, "no", "hit", 10, "stand", 5, 6), 0),
    ],
)
def test_how_hands_end(game, steps, score):
    end = dealt(game, *steps)
    assert not game.waiting(end)
    assert not game.chance(end)
    assert game.scores(end) == (score,)


def test_the_dealers_check_tells_something_of_the_cards():
    choosing = dealt(ONE_DECK, 9, 7, 1, "no")
    holes = ONE_DECK.chance(ONE_DECK.play(choosing, 0, "stand"))
    assert {after.dealer[1] for after, _ in holes} == set(range(1, 10))
    hits = ONE_DECK.chance(ONE_DECK.play(choosing, 0, "hit"))
    assert {after.cards[2]: share for after, share in hits}[10] == Fraction(16, 48)


def test_one_deck_lasts_until_fewer_than_15_cards_are_left():
    entry = find("blackjack").vary("one deck")
    referee = Referee(entry.game, 1)
    play(referee, [entry.player("stand-at-17")], 300)
    seen, shuffles = (), 0
    for result in referee.record.results:
        end = result.state
        assert end.reshuffled == (52 - len(seen) < 15)
        shuffles += end.reshuffled
        seen = (() if end.reshuffled else seen) + end.cards + end.dealer
        assert end.unseen == off_the_table(seen)
    assert shuffles > 30
    assert {len(entry.game.view(each.before, 0).dealer) for each in referee.record.plays} == {1}


def test_a_deck_that_runs_out_is_refilled_with_the_used_cards():
    state = Deal((4, 4, 4, 3, 3, 3), (3,), (4, 4, *[0] * 8), False, "stand")
    ends, rng = [], Random(1)
    for _ in range(300):
        end = state
        while odds := ONE_DECK.chance(end):
            end = draw(odds, rng)
        ends.append(end)
    refilled = [end for end in ends if end.reshuffled]
    assert refilled
    assert all(end.unseen == off_the_table(end.cards + end.dealer) for end in refilled)
    assert all(total(end.dealer) >= 17 for end in ends)


def test_the_deck_can_be_switched_and_switched_back():
    entry = find("blackjack")
    one = entry.vary("one deck")
    assert (one.variant, one.game.start().unseen) == ("one deck", DECK)
    assert one.vary("infinite").game.start().unseen is None
    with pytest.raises(ValueError, match="no deck called"):
        entry.vary(["six"])


def test_the_api_plays_from_a_students_arguments():
    assert api.player("blackjack", "exact")([10, 6], 10) == "hit"
    assert api.player("blackjack", "exact")([10, 2], 4) == "stand"


@pytest.mark.parametrize(
    ("cards", "dealer_card", "message"),
    [
        ([10], 5, "two or more"),
        ([11, 5], 5, "11 is not a card"),
        ([10, 5], "K", "'K' is not a card"),
        ([10, 10, 5], 5, "more than 21"),
    ],
)
def test_the_api_says_what_is_wrong_with_a_hand(cards, dealer_card, message):
    with pytest.raises(ValueError, match=message):
        api.player("blackjack", "exact")(cards, dealer_card)
