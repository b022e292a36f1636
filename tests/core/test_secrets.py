"""No fair player's move or reasoning changes when only a secret does."""

from collections import defaultdict
from functools import cache
from random import Random

import pytest

from desktop_app.core.catalogue import GAMES
from desktop_app.core.x_ray import has_secret
from desktop_app.match.referee import Referee
from desktop_app.players.rigged import rigged


@cache
def twins(game):
    """Seats, each with states from random play that it cannot tell apart."""
    alike, rng = defaultdict(dict), Random(0)
    for _ in range(150):
        state = game.start()
        for _ in range(4):
            if luck := game.chance(state):
                state = rng.choice(luck)[0]
            elif waiting := game.waiting(state):
                seat = rng.choice(waiting)
                state = game.play(state, seat, rng.choice(game.moves(state, seat)))
            for seat in () if game.chance(state) else game.waiting(state):
                alike[seat, game.view(state, seat)][state] = None
    return [(seat, list(states)) for (seat, _), states in alike.items() if len(states) > 1][:12]


def swayed(entry, name, seat, states):
    decisions = []
    for state in states:
        referee = Referee(entry.game, 1)
        referee.next_game(state)
        decisions.append(entry.player(name)(referee.tickets[seat].turn, Random(7)))
    return any(each != decisions[0] for each in decisions)


@pytest.mark.parametrize("entry", GAMES.values(), ids=list(GAMES))
def test_no_fair_player_is_swayed_by_a_secret(entry):
    assert twins(entry.game) or not (has_secret(entry) or entry.game.repeated)
    for seat, states in twins(entry.game):
        for player in entry.players:
            assert not swayed(entry, player.name, seat, states), player.name


@pytest.mark.parametrize("name", ["cfr", "determinizer", "ismcts"])
@pytest.mark.parametrize("game", ["monty-hall", "nil", "kuhn"])
def test_a_rigged_table_fails_the_same_check(game, name):
    entry = GAMES[game]
    assert any(swayed(rigged(entry, seat), name, seat, each) for seat, each in twins(entry.game))
