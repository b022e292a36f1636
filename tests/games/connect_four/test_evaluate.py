"""A Connect Four file with `evaluate`, in real child processes."""

from contextlib import closing

import pytest

from desktop_app.classroom.hand_in_check import try_out
from desktop_app.core.student_code import Limits, Source
from desktop_app.diagnosis import hints
from desktop_app.games.connect_four.entry import ENTRY
from desktop_app.games.connect_four.rules import (
    EMPTY,
    GAME,
    arguments,
    open_columns,
    rows_of,
    to_move,
)
from desktop_app.sandbox.bot import Answered, Bot, Failed, Loaded
from desktop_app.sandbox.contestant import Contestant, allowance
from desktop_app.solve.alpha_beta import AlphaBetaSearch

HEAD = "def evaluate(board):\n"
LEFT = HEAD + "    return sum((r[0] == 'X') - (r[0] == 'O') for r in board)\n"
LIMITS = Limits(move_seconds=0.4)


def after(*columns):
    board = EMPTY
    for column in columns:
        board = GAME.play(board, to_move(board), column)
    return board


def reply_of(bot):
    while (reply := bot.poll(0.2)) is None:
        pass
    return reply


def answer(text, board=EMPTY, seed=1):
    with closing(Bot(Source("bot.py", text), ENTRY.signature, seed, LIMITS)) as bot:
        if isinstance(reply := reply_of(bot), Loaded):
            bot.ask(arguments(board), open_columns(board))
            reply = reply_of(bot)
        return reply


@pytest.mark.parametrize("board", [EMPTY, after(3)])
def test_the_values_are_those_of_alpha_beta_with_that_function(board):
    names = {}
    exec(LEFT, names)
    shape = answer(LEFT, board).why.shape
    search = AlphaBetaSearch(GAME, lambda state: names["evaluate"](rows_of(state)))
    assert shape.depth > 2
    assert shape.rows == list(search.deepen(board, shape.depth))[-1].rows


def test_a_win_beats_infinity_and_changing_the_board_does_no_harm():
    text = HEAD + "    won = board[5][6] == 'X'\n    board.clear()\n    return 1e999 if won else 0"
    assert answer(text, after(1, 2, 1, 2, 1, 2)).move == 1


def test_a_seed_repeats_even_with_luck():
    text = "import random\n" + HEAD + "    return random.random()"
    first, again, other = (answer(text, seed=seed).why.shape.rows for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("work", ["sum(range(300_000))", "time.sleep(0.05)"])
def test_a_slow_function_looks_less_far(work):
    why = answer(f"import time\n{HEAD}    {work}\n    return 0").why
    assert 1 <= why.shape.depth < 4
    assert "Time ran out" in why.sentence


def test_choose_move_comes_first():
    reply = answer(LEFT + "def choose_move(board):\n    return 5")
    assert reply == Answered(5, ())


def test_a_flood_of_prints_is_cut_short():
    printed = answer(HEAD + "    print('a\\n' * 20 + 'z')\n    return 0").printed
    assert (len(printed), printed[-1]) == (41, "z")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (HEAD + "    x = 0\n    return 1 / x", 3, "zero"),
        (HEAD + "    return board[6][0]", 2, "6"),
        (HEAD + "    x = 1", 2, "evaluate has no return"),
        (HEAD + "    print(1.5)", 2, "printed its number"),
        (HEAD + "    return '3'", 2, "which is text"),
        (HEAD + "    return float('nan')", 2, "not a number"),
        (HEAD + "    return 1 > 0", 2, "result of a test"),
        (HEAD + "    yield 1", 1, "ordinary function"),
        (HEAD + "    while True:\n        pass", 2, "while loop"),
        (HEAD + "    import desktop_app.core", 2, "desktop_app"),
        ("def evaluate():\n    return 0", 1, "def evaluate(board):"),
        ("def evalute(board):\n    return 0", 1, "looks for evaluate"),
        ("def evaluate_board(board):\n    return 0", 1, "looks for evaluate"),
    ],
)
def test_faults_are_explained(text, line, words):
    reply = answer(text)
    assert isinstance(reply, Failed)
    assert reply.problem.line == line
    assert words in reply.problem.message
    assert "choose_move" not in reply.problem.message


def test_a_fault_comes_with_the_imagined_board_as_it_was_given():
    text = HEAD + "    if board.pop()[4] == 'X':\n        return None\n    return 0"
    assert answer(text).arguments == arguments(after(4))


def test_live_checks():
    assert hints(LEFT, ENTRY.signature) == []
    [misspelt] = hints(LEFT.replace("evaluate", "evalaute"), ENTRY.signature)
    assert misspelt.fix.text == LEFT
    [overlooked] = hints(LEFT + "def chose_move(board):\n    return 0\n", ENTRY.signature)
    assert "looks for choose_move" in overlooked.message


def test_the_trial_before_handing_in_finds_a_late_fault():
    text = HEAD + "    return 1 / (board[3].count(' ') - 6)"
    steps = try_out(ENTRY, Source("bot.py", text), LIMITS)
    with pytest.raises(StopIteration) as end:
        while True:
            next(steps)
    assert end.value.value.line == 2


def test_in_a_tournament():
    text = HEAD + "    return None if board[5][6] == board[4][6] == 'X' else 0\nprint('hello')"
    limits = Limits()
    allowed = allowance(limits, repeated=False)
    with closing(Contestant(Source("bot.py", text), ENTRY.signature, 1, limits, allowed)) as bot:

        def ask(board):
            turn = [0, 1, arguments(board), open_columns(board)]
            bot.send({"do": "turns", "turns": [turn], "repeated": False})
            return bot.receive()

        bot.send(bot.load_request())
        assert bot.receive()
        assert ask(after(1, 6, 1, 2, 1))["places"] == [1]
        assert ask(after(6, 0)) is None
        assert "evaluate returned None" in bot.problem(()).message
