import pytest

from desktop_app.analysis.shares import shares
from desktop_app.core.catalogue import GAMES
from desktop_app.games.tic_tac_toe.rules import GAME
from desktop_app.games.trees.rules import TreeGame, from_data
from desktop_app.match.play import play
from desktop_app.match.referee import Referee
from desktop_app.match.repeats import Repeats
from desktop_app.players.simple import Script, at_random

WINS, LOSES, ALSO_WINS, REPLY = "012", "018", "678", "345"


def leaf(value, odds=0):
    return {"kind": "leaf", "value": value, "odds": odds}


def played(*openers):
    """Tic-tac-toe, with a script for X in each game."""
    referee = Referee(GAME, 1)
    for number, moves in enumerate(openers, 1):
        if number > 1:
            referee.next_game()
        play(referee, [Script(moves), Script(REPLY)], number)
    return referee


def test_one_game_played_100_times_is_one_game():
    repeats = Repeats(GAME, played(*[WINS] * 100).record).follow()
    assert (repeats.distinct, repeats.counted_of(100)) == (1, 1)
    for recent in (None, 30):
        [point] = shares(repeats, [100], GAMES["tic-tac-toe"].scoring.luck, recent)
        assert (point.won, point.lucky) == ((1, 0), ((0, 1), (0, 1)))


def test_a_new_plan_is_not_luck_and_the_latest_games_show_it():
    repeats = Repeats(GAME, played(*[LOSES] * 50, *[WINS] * 40).record).follow()
    assert [each.wins for each in repeats.counted] == [(0, 1), (1, 1)]
    assert [each.winner for each in repeats.between(60, 90)] == [0]


def test_a_player_that_goes_back_and_forth_has_luck_so_even_its_earlier_repeats_count():
    record = played(WINS, WINS, WINS, ALSO_WINS, WINS).record
    assert Repeats(GAME, record).follow().counted == record.results


@pytest.mark.parametrize(
    "chooser", [lambda seat, place: None, lambda seat, place: (seat, place // 10)]
)
def test_going_back_is_not_luck_for_a_person_or_for_new_code(chooser):
    record = played(WINS, WINS, ALSO_WINS, ALSO_WINS, WINS, WINS).record
    assert Repeats(GAME, record).follow(chooser).counted_of(6) == 2


@pytest.mark.parametrize(
    ("game", "players"),
    [
        ("monty-hall", ["switch"]),
        ("nil", ["random", "random"]),
        ("kuhn", ["random", "random"]),
        ("trees", ["expectiminimax", "expectiminimax"]),
        ("tic-tac-toe", ["random", "rules"]),
        ("rps", ["always-rock", "always-rock"]),
    ],
)
def test_rounds_and_luck_that_come_out_the_same_still_count(game, players):
    entry = GAMES[game]
    referee = Referee(entry.game, 1)
    play(referee, [entry.player(name) for name in players], 300)
    repeats = Repeats(entry.game, referee.record).follow()
    assert repeats.counted == referee.record.results


def test_only_the_branch_with_luck_gives_fresh_samples():
    toss = {"kind": "chance", "children": [leaf(1, "99/100"), leaf(0, "1/100")]}
    game = TreeGame(from_data({"kind": "max", "children": [toss, leaf(5)]}))
    for branch, counted in (("0", 20), ("1", 1)):
        referee = Referee(game, 1)
        play(referee, [Script(branch), at_random], 20)
        assert Repeats(game, referee.record).follow().counted_of(20) == counted


def test_it_keeps_up_with_new_games_and_with_undo():
    referee = played(WINS, WINS)
    repeats = Repeats(GAME, referee.record)
    assert repeats.follow().found
    referee.take_back(5)
    play(referee, [Script(ALSO_WINS), Script(REPLY)], 2)
    assert not repeats.follow().found
