import runpy
from random import Random

import pytest

from desktop_app.core.game import Decision
from desktop_app.core.resources import game_resource
from desktop_app.games.pig.entry import ENTRY as PIG
from desktop_app.games.pig.players.optimal import WinChances, solved
from desktop_app.games.pig.rules import GAME, HOLD, ROLL, Race, turn_from
from desktop_app.match.play import play
from desktop_app.match.referee import Referee


def move(spec, *numbers):
    return PIG.player(spec)(turn_from(*numbers), Random(0)).move


def races(count):
    rng = Random(3)
    for _ in range(count):
        mine = rng.randrange(100)
        yield Race(mine, rng.randrange(100), rng.randrange(100 - mine), rng.randrange(2))


def test_the_first_player_wins_the_published_share():
    assert solved().chances(Race())[0] == pytest.approx(0.530593, abs=5e-7)


def test_every_chance_follows_from_the_next_by_the_games_own_rules():
    table = solved()

    def chance(state, seat):
        if luck := GAME.chance(state):
            return sum(chance(after, seat) * odds for after, odds in luck)
        movers = 1 if state.won else max(table.chances(state))
        return movers if state.seat == seat else 1 - movers

    for race in races(500):
        expected = [chance(GAME.play(race, race.seat, each), race.seat) for each in (ROLL, HOLD)]
        assert table.chances(race) == pytest.approx(expected, abs=1e-8)


def test_the_map_is_what_the_optimal_player_does():
    for mine, theirs, total, _, _ in races(300):
        assert solved().holds(theirs)[mine, total] == (move("optimal", mine, theirs, total) == HOLD)


def test_solving_that_is_dropped_carries_on_where_it_was():
    table = WinChances()
    first = table.steps()
    reached = [next(first) for _ in range(100)][-1]
    first.close()
    rest = list(table.steps())
    assert 0 < reached <= rest[0]
    assert rest == sorted(rest)
    assert table.chances(Race(41, 49, 22)) == solved().chances(Race(41, 49, 22))


def test_hold_at_20_goes_by_its_target_alone():
    assert [move("hold-at-20", 0, 99, total) for total in (19, 20)] == [ROLL, HOLD]
    assert [move("hold-at-20:target=25", 0, 0, total) for total in (24, 25)] == [ROLL, HOLD]


@pytest.mark.parametrize("spec", ["optimal", "expectiminimax"])
def test_thinking_players_risk_more_when_the_opponent_is_about_to_win(spec):
    assert [move(spec, 40, theirs, 28) for theirs in (20, 97)] == [HOLD, ROLL]


def test_expectiminimax_sees_the_same_from_either_seat():
    player, turn = PIG.player("expectiminimax"), turn_from(60, 75, 14)
    other = type(turn)(1, turn.view._replace(seat=1), turn.moves)
    assert player(turn, Random(0)) == player(other, Random(0))


@pytest.mark.parametrize("spec", ["hold-at-20", "expectiminimax:depth=1", "optimal"])
def test_every_plan_beats_random_from_the_second_seat(spec):
    referee = Referee(GAME, 2)
    play(referee, [PIG.player("random"), PIG.player(spec)], 100)
    assert referee.record.wins[1] > 75


@pytest.mark.parametrize("name", ["my_bot.py", "chaser_bot.py"])
def test_a_starter_beats_random(name):
    choose = runpy.run_path(str(game_resource("pig", "starters", name)))["choose_move"]
    referee = Referee(GAME, 2)

    def starter(turn, rng):
        return Decision(choose(*PIG.arguments(turn.view)))

    play(referee, [starter, PIG.player("random")], 100)
    assert referee.record.wins[0] > 60
