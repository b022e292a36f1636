"""What the lessons claim is what the program does."""

import random
import subprocess
import sys

from desktop_app import api
from desktop_app.analysis.luck import lucky_range
from desktop_app.core.game import Trail
from desktop_app.core.resources import game_resource, resource
from desktop_app.games.tic_tac_toe.players.rules import ALL
from desktop_app.games.tic_tac_toe.rule_lists import LISTS, tallies
from desktop_app.games.tic_tac_toe.rules import GAME
from desktop_app.players.habit_table import HabitTable
from desktop_app.players.rule_order import read_order
from desktop_app.solve.minimax import Minimax
from desktop_app.student_lib import eight_rules, rps
from tests.games.tic_tac_toe.positions import ALL_POSITIONS

GUESS = resource("lessons", "can-a-computer-guess.md").read_text("utf-8")
RULES = resource("lessons", "eight-rules.md").read_text("utf-8")


def outwit(*words):
    command = [sys.executable, "-m", "desktop_app", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_what_luck_wins():
    assert "between {} and {}".format(*lucky_range(30, 1 / 3)) in GUESS
    low, high = lucky_range(1000, 1 / 3)
    assert f"about {1000 / 3:.0f}, give or take {round((high - low) / 2, -1):.0f}" in GUESS


def test_the_nine_counts():
    row = HabitTable().count(Trail("RPRPSRPR")).row("P")
    assert f"[x] Rock {row['R']}, paper {row['P']}, scissors {row['S']}" in GUESS


def test_the_table_of_long_matches_is_what_the_lessons_file_prints():
    lines = outwit("run", resource("lessons", "predictor_tests.py")).splitlines()
    for name, line in zip(("Always rock", "In turn", "Never twice", "Random"), lines, strict=True):
        won, drew, lost = line.partition("[")[2].strip("]").split(", ")
        assert f"| {name} | {won} | {drew} | {lost} |" in GUESS


def test_the_counting_bot_never_beats_in_turn():
    bot = game_resource("rps", "starters", "counter_bot.py")
    assert '"won": 0' in outwit("play", "rps", bot, "in-turn", "--rounds", 100, "--json")


def test_the_habit_that_the_predictor_misses():
    random.seed(1)
    won, _, lost = rps.match(api.player("rps", "predictor"), rps.win_stay_lose_shift, 1000)
    assert f"won {won} and lost {lost}" in GUESS


def test_the_forks_and_the_trap():
    assert eight_rules.fork_squares(list("XO  X   O"), "X") == [3, 6]
    assert 6 in eight_rules.fork_squares(list("X O O   X"), "X")
    assert Minimax(GAME).best_moves("X   O   X") == [1, 3, 5, 7]
    assert Minimax(GAME).best_moves("X        ") == [4]
    lines = "".join(str(sum(square in line for line in eight_rules.LINES)) for square in range(9))
    assert f"board:{lines[:3]}/{lines[3]}?{lines[5]}/{lines[6:]}" in RULES
    assert f"[x] It is on {lines[4]} lines" in RULES


def test_what_changing_the_rules_does():
    def lost(order):
        return [each.lost for each in tallies(read_order(order))]

    assert f"loses {lost('21345678')[1]} games as O" in RULES
    assert [count > 0 for count in lost("12347568")] == [False, True]
    assert lost("12457") == lost("1245") == [0, 0]
    assert tallies(read_order("1234567")) == tallies(ALL)
    full, no_fork = tallies(ALL)[0], tallies(read_order("1245678"))[0]
    assert (
        f"{full.won} of {full.games} games with it, and {no_fork.won} of {no_fork.games}" in RULES
    )
    assert f"just {sum(each.games for each in tallies(ALL))} games" in RULES
    assert f"{LISTS:,} different lists" in RULES
    assert f"only {len(ALL_POSITIONS):,} positions" in RULES
