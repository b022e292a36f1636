"""The contract that every game in the catalogue keeps."""

from random import Random

import pytest

from desktop_app.catalogue import GAMES
from desktop_app.core import Turn
from desktop_app.match.play import play
from desktop_app.match.referee import Referee

ENTRIES = pytest.mark.parametrize("entry", GAMES.values(), ids=list(GAMES))
PLAYERS = pytest.mark.parametrize(
    ("entry", "name"),
    [
        pytest.param(entry, player.name, id=f"{entry.id}-{player.name}")
        for entry in GAMES.values()
        for player in entry.players
    ],
)


def states(game, seed, most=60):
    """The states of one game played at random, or of its first rounds."""
    rng, state = Random(seed), game.start()
    for _ in range(most if game.repeated else 10_000):
        yield state
        if odds := game.chance(state):
            assert sum(share for _, share in odds) == 1
            state = rng.choice(odds)[0]
        elif waiting := game.waiting(state):
            seat = rng.choice(waiting)
            state = game.play(state, seat, rng.choice(game.moves(state, seat)))
        else:
            return
    assert game.repeated, "random play did not end"


@ENTRIES
def test_random_play_ends_with_a_score_for_each_seat(entry):
    for seed in range(20):
        *_, last = states(entry.game, seed)
        assert len(entry.game.scores(last)) == entry.game.seats


@ENTRIES
def test_the_truth_is_among_the_worlds_and_they_all_look_alike(entry):
    game = entry.game
    for state in (state for seed in range(5) for state in states(game, seed)):
        for seat in game.waiting(state):
            view = game.view(state, seat)
            worlds = dict(game.worlds(view))
            assert sum(worlds.values()) == 1
            assert {game.view(world, seat) for world in worlds} == {view}
            truths = [state]
            for other in set(game.waiting(state)) - {seat}:  # Imagined to have chosen already.
                truths = [game.play(state, other, move) for move in game.moves(state, other)]
            assert set(truths) <= set(worlds)


@PLAYERS
def test_a_seed_replays_the_same_match(entry, name):
    def moves(seed):
        referee = Referee(entry.game, seed)
        play(referee, [entry.player(name), entry.player("random")][: entry.game.seats], 15)
        return [each.decision.move for each in referee.record.plays]

    assert moves(1) == moves(1) != moves(2)


@PLAYERS
def test_players_are_legal_and_explain_themselves_in_either_seat(entry, name):
    game = entry.game
    for state in (state for seed in range(4) for state in states(game, seed, most=12)):
        for seat in game.waiting(state):
            turn = Turn(seat, game.view(state, seat), game.moves(state, seat))
            decision = entry.player(name)(turn, Random(0))
            assert decision.move in turn.moves
            sentence = decision.why.told("Bot", "you")
            assert sentence[0].isupper()
            assert "{" not in sentence


@ENTRIES
def test_the_charts_luck_is_what_random_play_wins(entry):
    referee = Referee(entry.game, 1)
    play(referee, [entry.player("random")] * entry.game.seats, 10_000)
    shares = [wins / 10_000 for wins in referee.record.wins]
    assert shares[: entry.game.seats] == pytest.approx(entry.luck, abs=0.015)
