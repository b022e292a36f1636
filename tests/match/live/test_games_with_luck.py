"""Matches with luck: nothing seen is dealt again, and a saved one reopens exactly."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from desktop_app.core.catalogue import GAMES
from desktop_app.core.game import Decision
from desktop_app.core.student_code import Limits
from desktop_app.games.blackjack.rules import Blackjack
from desktop_app.match.live import saved
from desktop_app.match.live.match import LiveMatch
from desktop_app.match.live.seat import PERSON, Who
from desktop_app.match.referee import Referee
from tests.paths import SAMPLES

ONE_DECK = GAMES["blackjack"].vary("one deck")
SAMPLE = SAMPLES / "match-luck-1" / "blackjack.json"


def by_hand(entry, seed=1):
    return LiveMatch(entry, Referee(entry.game, seed), [PERSON] * entry.game.seats, Limits())


def act(match, rng):
    if match.referee.over:
        match.new_game()
    else:
        ticket = next(iter(match.referee.tickets.values()))
        match.referee.submit(ticket, Decision(rng.choice(ticket.turn.moves)))


def reopened(match, entry=None):
    data = json.loads(json.dumps(saved.to_data(match, Path())))
    return saved.from_data(data, entry or GAMES[match.entry.id], Limits(), Path())


def facts(match):
    referee = match.referee
    return match.entry.game, referee.state, referee.record, referee.sealed, referee.given_up


@pytest.mark.parametrize("entry", [*GAMES.values(), ONE_DECK], ids=[*GAMES, "blackjack-one-deck"])
def test_a_match_reopens_exactly_at_every_moment_and_goes_on_alike(entry):
    match, rng = by_hand(entry), Random(1)
    for moment in range(70):
        again = reopened(match)
        assert facts(again) == facts(match)
        act(match, Random(moment))
        act(again, Random(moment))
        assert facts(again) == facts(match)
        if rng.random() < 0.1 and not entry.game.repeated:
            match.referee.next_game()


@pytest.mark.parametrize("ending", [(True, True), (False, True)])
def test_hands_decided_by_the_deal_reopen(ending):
    match, rng = by_hand(ONE_DECK), Random(1)
    while tuple(not each.plays for each in match.record.results[-2:]) != ending:
        act(match, rng)
    assert facts(reopened(match)) == facts(match)
    match.new_game()
    assert facts(reopened(match)) == facts(match)


class Secretive(Blackjack):
    def sealed(self, state):
        return True


def test_reopening_does_not_take_back_a_sealed_move():
    entry = replace(GAMES["blackjack"], game=Secretive())
    match, rng = by_hand(entry), Random(1)
    while not match.referee.sealed:
        act(match, rng)
    assert facts(reopened(match, entry)) == facts(match)


def test_the_sample_opens():
    data = json.loads(SAMPLE.read_text())["data"]
    match = saved.from_data(data, GAMES["blackjack"], Limits(), Path())
    assert match.entry.variant == "one deck"
    assert (match.record.wins, match.referee.given_up) == ((6, 23), 1)
    assert match.referee.state.cards == (3, 1)


def test_a_match_whose_moves_give_other_games_is_refused():
    data = json.loads(SAMPLE.read_text())["data"] | {"finished": 3}
    with pytest.raises(saved.Unreadable):
        saved.from_data(data, GAMES["blackjack"], Limits(), Path())


def test_a_set_up_game_opens_from_its_position():
    entry = GAMES["tic-tac-toe"]
    match, rng = by_hand(entry), Random(1)
    act(match, rng)
    start = match.referee.state
    match.new_game(start)
    act(match, rng)
    data = json.loads(json.dumps(saved.to_data(match, Path())))
    assert facts(saved.from_data(data, entry, Limits(), Path())) == facts(match)


def test_a_hand_cannot_be_undone_or_left():
    match, rng = by_hand(ONE_DECK), Random(1)
    while len(match.record.plays) == match.record.settled:
        act(match, rng)
    state = match.referee.state
    match.undo()
    match.new_game()
    assert match.referee.state == state


def test_luck_that_was_seen_is_not_dealt_again():
    referee, hands = Referee(GAMES["blackjack"].game, 1), []
    for _ in range(6):
        hands.append(referee.state.cards)
        referee.next_game()
    assert len(set(hands)) > 4
    assert referee.given_up + len(referee.record.results) >= 6


def test_one_deck_runs_down_from_hand_to_hand():
    match, rng = by_hand(ONE_DECK), Random(1)
    while len(match.record.results) < 3:
        act(match, rng)
    dealt = sum(len(each.state.cards + each.state.dealer) for each in match.record.results)
    assert sum(match.referee.state.unseen) == 52 - dealt


def test_the_pace_holds_up_a_bot_but_never_a_person():
    entry = replace(GAMES["pig"], pace=1000)
    match = LiveMatch(entry, Referee(entry.game, 1), [PERSON, Who("built-in", "random")], Limits())
    while match.person_to_move is not None:
        made = len(match.record.plays)
        match.choose(match.referee.tickets[0].turn.moves[0])
        due = match.advance(10)
        assert len(match.record.plays) == made + 1
    assert due > 900
    assert {play.seat for play in match.record.plays} == {0}
