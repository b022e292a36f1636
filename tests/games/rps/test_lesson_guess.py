"""What "Can a computer guess your move?" claims is what the program does."""

import random

from desktop_app import api
from desktop_app.analysis.luck import lucky_range
from desktop_app.core.game import Trail
from desktop_app.core.resources import game_resource
from desktop_app.players.habit_table import HabitTable
from desktop_app.student_lib import rps
from tests.lessons.shipped import lesson_text, outwit

GUESS = lesson_text("rps", "can-a-computer-guess")


def test_what_luck_wins():
    assert "between {} and {}".format(*lucky_range(30, 1 / 3)) in GUESS
    low, high = lucky_range(1000, 1 / 3)
    assert f"about {1000 / 3:.0f}, give or take {round((high - low) / 2, -1):.0f}" in GUESS


def test_the_nine_counts():
    row = HabitTable().count(Trail("RPRPSRPR")).row("P")
    assert f"[x] Rock {row['R']}, paper {row['P']}, scissors {row['S']}" in GUESS


def test_the_table_of_long_matches_is_what_the_lessons_file_prints():
    lines = outwit("run", game_resource("rps", "lessons", "predictor_tests.py")).splitlines()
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
