import shutil

import pytest

from desktop_app.core.resources import game_resource

PERFECT = game_resource("nim", "challenges", "answers", "the_nim_move.py")
STARTER = game_resource("nim", "starters", "my_bot.py")
BETTER = game_resource("nim", "starters", "try_every_move_bot.py")


def test_a_missed_win_is_a_finding(outwit):
    done = outwit("prove", STARTER, "--game", "nim", "--heaps", "1,3", "--json")
    assert done.returncode == 0
    assert done.data == {
        "winnable": 6,
        "won": 5,
        "wins_all": False,
        "smallest_miss": {"position": [1, 3], "moves": [[1, 1], [1, 1], [0, 1], [1, 1]]},
        "exhaustive": True,
        "doubt": None,
        "problems": [],
    }


def test_a_proof_and_a_fault(outwit, tmp_path):
    assert "Proved" in outwit("prove", PERFECT, "--game", "nim").stdout
    (tmp_path / "bot.py").write_text("def choose_move(heaps):\n    return 1\n")
    for words in (("prove", "bot.py", "--game", "nim"), ("play", "nim", "bot.py", "random")):
        done = outwit(*words)
        assert done.returncode == 1
        assert "only one number" in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ((PERFECT, "--game", "nim", "--heaps", "3,99"), "not 99"),
        ((PERFECT, "--heaps", "3"), "--game nim"),
        ((PERFECT, "--game", "pig"), "tic-tac-toe, nim"),
        (("--rules", "1", "--game", "nim"), "only for tic-tac-toe"),
    ],
)
def test_a_wrong_call_says_why(outwit, words, reason):
    done = outwit("prove", *words)
    assert done.returncode == 2
    assert reason in done.stderr


def test_scripts_play(outwit):
    done = outwit("play", "nim", "moves:0-3,2-5", "moves:1-4", "--json")
    assert (done.data["won"], done.data["problems"]) == (1, [])


def test_a_tournament_puts_better_bots_higher(outwit, tmp_path):
    (folder := tmp_path / "class").mkdir()
    for file in (STARTER, BETTER, PERFECT):
        shutil.copy(file, folder)
    ranking = outwit("tournament", "nim", folder, "--seed", 1, "--json").data["ranking"]
    ranks = {each["file"]: each["rank"] for each in ranking}
    assert 1 == ranks[PERFECT.name] < ranks[BETTER.name] < ranks[STARTER.name]
