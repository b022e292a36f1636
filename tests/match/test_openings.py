from functools import cache
from itertools import islice

import pytest

from desktop_app.core.catalogue import find
from desktop_app.core.discovery import GAME_INFO
from desktop_app.match.openings import opening_length, varied_openings
from desktop_app.match.record import plays_from
from tests.games.random_play import states


def is_long_and_open(game):
    """Two seats take turns for five moves or more, with no luck and no secret."""
    games = [list(states(game, seed)) for seed in range(10)]
    seen = [state for each in games for state in each]
    hidden = any(game.chance(s) or game.sealed(s) or len(game.waiting(s)) > 1 for s in seen)
    return game.seats == 2 and not hidden and len(seen) - len(games) >= 5 * len(games)


def first(game, seed, count=12):
    return list(islice(varied_openings(game, seed), count))


@pytest.mark.parametrize("name", GAME_INFO)
def test_openings_are_legal_different_and_seeded(name):
    game = find(name).game
    lines = first(game, 1)
    if not is_long_and_open(game):
        assert lines == [((), game.start())] and opening_length(game) == 0
        return
    assert lines == first(game, 1)
    if len({state for seed in range(20) for state in states(game, seed)}) > 24:  # Room for twelve.
        assert len({line.state for line in lines}) == 12
        assert lines != first(game, 2)
    for line in lines:
        plays, state = plays_from(game, line.moves)
        assert all(play.decision.move in game.moves(play.before, play.seat) for play in plays)
        assert state == line.state and game.waiting(state) == (0,)


def test_every_opening_of_tic_tac_toe_is_still_a_draw_and_they_run_out():
    game = find("tic-tac-toe").game

    @cache
    def value(state):
        if not game.waiting(state):
            return game.scores(state)[0]
        [seat] = game.waiting(state)
        return (max, min)[seat](value(game.play(state, seat, m)) for m in game.moves(state, seat))

    assert [value(line.state) for line in varied_openings(game, 0)] == [0] * 24
