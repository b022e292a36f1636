import shutil

import pytest

from desktop_app.core.resources import game_resource

STARTER = game_resource("bagh-chal", "starters", "my_bot.py")
HEAD = "def choose_move(board, side, goats_in_hand, moves):\n"
FUSSY = f"""{HEAD}    assert type(moves) is list and all(type(move) is tuple for move in moves)
    assert len(board) == 25 and (moves[0][0] is None) == (side == 'G' and goats_in_hand > 0)
    return list(moves.pop())
"""


def test_a_bot_gets_a_list_of_tuples_in_matches_and_tournaments(outwit, tmp_path):
    (folder := tmp_path / "class").mkdir()
    (folder / "fussy.py").write_text(FUSSY)
    shutil.copy(STARTER, folder)
    assert outwit("play", "bagh-chal", "class/fussy.py", STARTER, "--games", 2).returncode == 0
    result = outwit("tournament", "bagh-chal", folder, "--seed", 1, "--json").data
    assert (len(result["ranking"]), result["problems"]) == (4, [])


@pytest.mark.parametrize(
    ("seat", "answer", "words"),
    [
        (0, "12", "not one number. Return one of moves, such as (None, 1)."),
        (0, "(None, 0)", "Point 0 is already taken."),
        (0, "(12, None)", "None goes first"),
        (0, "(1, 2)", "until all 20 have been placed"),
        (0, "moves", "It must return one of the (start, end) pairs in moves."),
        (0, "moves.first()", "list"),
        (1, "(None, 7)", "only goats are placed"),
        (1, "(7, 8)", "no tiger on point 7"),
        (1, "(0, 2)", "only over a goat"),
        (1, "(0, 7)", "not one step along a line"),
        (1, "(0, 25)", "off the board"),
    ],
)
def test_a_wrong_answer_is_explained(outwit, tmp_path, seat, answer, words):
    (tmp_path / "bot.py").write_text(f"{HEAD}    return {answer}\n")
    done = outwit("play", "bagh-chal", *(("moves:12", "bot.py") if seat else ("bot.py", "random")))
    assert done.returncode == 1
    assert words in done.stdout + done.stderr


def test_scripts_place_step_and_jump(outwit):
    done = outwit("play", "bagh-chal", "moves:1", "moves:0-2,2-0")
    assert done.returncode == 0
    assert "not a move" in outwit("play", "bagh-chal", "moves:0-7", "random").stderr
