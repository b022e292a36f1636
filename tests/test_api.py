import random
import subprocess
import sys

import pytest

from desktop_app import api
from desktop_app.student_lib import rps


def test_the_predictor_gives_the_published_figures():
    random.seed(1)
    others = [rps.always_rock, rps.in_turn, rps.never_twice, rps.at_random]
    results = [rps.match(api.player("rps", "predictor"), other, 1000) for other in others]
    assert results == [[998, 1, 1], [998, 2, 0], [489, 324, 187], [358, 323, 319]]
    random.seed(1)
    assert rps.match(api.player("rps", "predictor"), rps.win_stay_lose_shift, 1000) == [
        492,
        13,
        495,
    ]


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("random", rps.at_random),
        ("always-rock", rps.always_rock),
        ("in-turn", rps.in_turn),
        ("never-twice", rps.never_twice),
        ("win-stay-lose-shift", rps.win_stay_lose_shift),
    ],
)
def test_habit_players_play_as_the_student_module_does(name, function):
    def result(player):
        random.seed(5)
        return rps.match(player, rps.never_twice, 300)

    assert result(api.player("rps", name)) == result(function)


def test_the_history_comes_from_the_arguments():
    predictor = api.player("rps", "predictor", seed=1)
    assert predictor(list("RPRPSRPR"), list("RRRRRRRR")) == "S"
    assert predictor(list("SSSSSSSSS"), []) == "R"
    assert predictor(theirs=["R", "R"], mine=["P", "P"]) == "P"


def test_a_seed_repeats_and_leaves_the_random_module_alone():
    def moves():
        player = api.player("rps", "random", seed=3)
        return [player([], []) for _ in range(30)]

    before = random.getstate()
    assert moves() == moves()
    assert random.getstate() == before


@pytest.mark.parametrize(
    ("game", "name", "named"),
    [("chess", "random", "rps"), ("rps", "genius", "predictor"), ("rps", "random:x=1", "'x'")],
)
def test_what_is_not_offered_is_refused_by_name(game, name, named):
    with pytest.raises(ValueError, match=named):
        api.player(game, name)


def test_it_imports_no_qt():
    code = "import sys, desktop_app.api; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
