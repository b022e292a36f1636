import pytest

from desktop_app import api

FIRST_EMPTY = "def choose_move(board):\n    return board.index(' ')\n"


def test_games_are_counted_and_the_last_one_is_listed(outwit):
    words = ("play", "tic-tac-toe", "moves:0,8,6,3", "rules:order=1,2,3,5,6,7,8")
    data = outwit(*words, "--games", 3, "--json").data
    assert (data["won"], data["mean_scores"]) == (3, [1, -1])
    assert data["moves"] == [[0, 8, 6, 3], [4, 2, 7]]


@pytest.mark.parametrize(
    ("words", "distinct"),
    [
        (("tic-tac-toe", "moves:0,1,2", "moves:3,4"), 1),
        (("rps", "always-rock", "in-turn", "--rounds", 20), 1),
        (("rps", "always-rock", "random", "--rounds", 20), 40),
        (("nil", "random", "random"), 4),
    ],
)
def test_it_says_how_many_games_differed(outwit, words, distinct):
    words = ("play", *words, "--games", 40, "--seed", 1)
    assert outwit(*words, "--json").data["distinct"] == distinct
    assert f"games that differed: {distinct} of 40" in outwit(*words).stdout


def test_a_script_on_a_taken_square_is_a_problem_without_a_file(outwit):
    done = outwit("play", "tic-tac-toe", "rules", "moves:4", "--json")
    assert (done.returncode, done.data["problems"][0]["file"]) == (1, None)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("4", "Square 4 is already taken"),
        ("9", "no square 9"),
        ("-1", "no square -1"),
        ("'3'", "number"),
        ("3.0", "number"),
        ("True", "number"),
        ("(1, 2)", "number"),
    ],
)
def test_a_wrong_answer_gets_a_plain_message(outwit, tmp_path, answer, cause):
    (tmp_path / "bot.py").write_text(f"def choose_move(board):\n    return {answer}\n")
    [problem] = outwit("play", "tic-tac-toe", "rules", "bot.py", "--json").data["problems"]
    assert problem["line"] == 2
    assert cause in problem["message"]


def test_writing_on_the_board_harms_nothing_and_each_game_has_fresh_globals(outwit, tmp_path):
    (tmp_path / "plain.py").write_text(FIRST_EMPTY)
    (tmp_path / "messy.py").write_text(
        "turns = []\ndef choose_move(board):\n    turns.append(1)\n"
        "    assert len(turns) == board.count('X') + 1\n"
        "    square = board.index(' ')\n    board[:] = 'X' * 9\n    return square\n"
    )
    plain, messy = (
        outwit("play", "tic-tac-toe", bot, "random", "--games", 20, "--seed", 1, "--json").data
        for bot in ("plain.py", "messy.py")
    )
    assert messy == plain


@pytest.mark.parametrize(
    "words", ["rules random --rounds 5", "rules:order=9 random", "moves:9 rules"]
)
def test_wrong_calls(outwit, words):
    assert outwit("play", "tic-tac-toe", *words.split()).returncode == 2


def test_the_api_players_take_a_board():
    board = list(" O   XX  ")
    assert api.player("tic-tac-toe", "rules")(board) == 2
    assert api.player("tic-tac-toe", "minimax:pruning=off")(board) == 4
    assert api.player("tic-tac-toe", "menace", seed=1)(board) in (0, 2, 3, 4, 7, 8)
