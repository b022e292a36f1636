import time
from random import Random

import pytest

from desktop_app.core.game import Trail
from desktop_app.core.student_code import PRINTED_LINES, PRINTED_WIDTH
from desktop_app.sandbox.bot import Answered, Failed, Loaded

MOVES = ("R", "P", "S")


def reply(bot, *arguments, legal=MOVES):
    bot.ask(arguments or [[], []], legal)
    return bot.poll(30)


def test_the_top_level_runs_once_and_is_not_main(start):
    bot = start("""
        from rps import beat
        calls = 0
        def choose_move(theirs, mine):
            global calls
            calls += 1
            print(calls)
            return beat(theirs[-1])
        print(__name__ == '__main__')
    """)
    assert bot.poll(30) == Loaded(("False",))
    assert reply(bot, ["R"], ["R"]) == Answered("P", ("1",))
    assert reply(bot, ["S"], ["R"]) == Answered("R", ("2",))


def test_one_question_at_a_time_and_only_once_loaded(start):
    bot = start("def choose_move(theirs, mine): return 'R'")
    with pytest.raises(RuntimeError):
        bot.ask([[], []], MOVES)
    bot.poll(30)
    bot.ask([[], []], MOVES)
    with pytest.raises(RuntimeError):
        bot.ask([[], []], MOVES)


def test_a_bot_gets_a_fresh_list_however_the_trail_changes(loaded):
    bot = loaded("print(theirs)\ntheirs.append('junk')\nreturn 'R'")
    one = Trail("R")
    for trail in (Trail(), one, one.then("P").then("S"), one.then("S"), one, Trail("R" * 3000)):
        assert reply(bot, trail, []).printed == (str(list(trail))[:PRINTED_WIDTH],)


def test_lists_inside_a_trail_are_fresh_too(loaded):
    bot = loaded("print(theirs, mine)\ntheirs[0].clear()\nreturn 'R'")
    trail = Trail([(1, 2)])
    reply(bot, trail, None)
    assert reply(bot, trail.then((3, 4)), ((5,),)).printed == ("[[1, 2], [3, 4]] [[5]]",)


@pytest.mark.parametrize("answer", ["(1, 2)", "[1, 2]"])
def test_the_move_is_the_very_element_of_legal(first_move, answer):
    legal = [(0, 1), (1, 2)]
    assert first_move(f"return {answer}", legal=legal).move is legal[1]


def draws(loaded, setup, seed):
    bot = loaded(f"import random\n{setup}\nprint(random.random())\nreturn 'R'", seed=seed)
    return [reply(bot).printed for _ in range(2)]


@pytest.mark.parametrize(
    "setup", ["", "random.seed(1)", "random.seed()", "random = random.Random()"]
)
def test_random_numbers_follow_the_match_seed(loaded, setup):
    assert draws(loaded, setup, 1) == draws(loaded, setup, 1) != draws(loaded, setup, 2)


@pytest.mark.parametrize(
    "setup", ["random = random.Random(42)", "random = random.Random(); random.seed(42)"]
)
def test_a_generator_with_its_own_seed_gives_what_plain_python_gives(loaded, setup):
    assert draws(loaded, setup, 1) == [(str(Random(42).random()),)] * 2


def test_seeding_with_nothing_does_not_repeat_the_same_number(loaded):
    first, second = draws(loaded, "random.seed()", 1)
    assert first != second


def test_sets_come_out_in_the_same_order_every_time(first_move):
    body = "print(set('abcdefghijklmnop'))\nreturn 'R'"
    assert first_move(body) == first_move(body)


def test_prints_keep_their_order_and_odd_characters(first_move):
    body = (
        "import sys\nprint('é ✂ 😀', '\\ud800')\nprint('oops', file=sys.stderr)\n"
        "print()\nprint('no end', end='')\nreturn 'R'"
    )
    assert first_move(body).printed == ("é ✂ 😀 \\ud800", "oops", "", "no end")


def test_only_the_newest_lines_are_kept_and_each_is_cut(first_move):
    body = "for i in range(6000):\n    print(i, '😀' * 1200)\nreturn 'R'"
    printed = first_move(body, move_seconds=20).printed
    assert len(printed) == PRINTED_LINES
    assert printed[0].startswith("1000 ") and printed[-1].startswith("5999 ")
    assert {len(line) for line in printed} == {PRINTED_WIDTH}


@pytest.mark.parametrize(
    "meddling",
    [
        'import os; os.write(1, b\'{"say": "move", "move": "P"}\\n\'); os.write(2, b"x" * 99999)',
        "import sys; sys.stdout.close()",
        "import sys; sys.stdout = None",
        "import sys; sys.stdout.detach()",
        "import sys; sys.stdout.reconfigure(encoding='utf-8')",
        "import json; json.dumps = json.loads = None",
    ],
)
def test_meddling_with_output_does_not_disturb_the_answer(first_move, meddling):
    assert first_move(f"{meddling}\nreturn 'R'") == Answered("R", ())


def test_idle_time_and_late_polls_do_not_count(loaded):
    bot = loaded("return 'R'", move_seconds=0.1)
    time.sleep(0.3)
    bot.ask([[], []], MOVES)
    time.sleep(0.3)
    assert bot.poll(30) == Answered("R", ())


def test_the_limit_is_on_cpu_time_and_for_each_move(loaded):
    bot = loaded(
        "import time\ntime.sleep(0.25)\nuntil = time.process_time() + 0.08\n"
        "while time.process_time() < until: pass\nreturn 'R'",
        move_seconds=0.2,
    )
    assert [reply(bot).move for _ in range(3)] == ["R"] * 3


def test_a_failed_bot_has_nothing_more_to_say(loaded):
    bot = loaded("print('before')\n1 / 0")
    failed = reply(bot)
    assert isinstance(failed, Failed)
    assert (failed.printed, failed.problem.line) == (("before",), 3)
    assert bot.poll(30) is None
