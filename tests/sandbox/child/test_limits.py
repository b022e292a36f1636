import sys

import pytest

from desktop_app.core.faults import Died, TooBig, TooSlow
from desktop_app.core.student_code import PRINTED_LINES, PRINTED_WIDTH
from desktop_app.sandbox.bot import Failed
from tests.platforms import capped

QUICK = 0.1


@pytest.mark.parametrize(
    "hang",
    [
        "while True: pass",
        "while True:\n    try:\n        while True: pass\n    except: pass",
        "for i in range(10**12):\n    if i < 0: break",
        "class A:\n    def __repr__(self):\n        while True: pass\nreturn A()",
    ],
)
def test_a_loop_is_stopped_with_its_line_and_its_prints(first_move, faults, hang):
    assert first_move(f"print('before')\n{hang}", move_seconds=QUICK).printed == ("before",)
    assert (type(faults[0]), faults[0].seconds, faults[0].loading) == (TooSlow, QUICK, False)
    assert 3 <= faults[0].line <= 3 + hang.count("\n")


@pytest.mark.parametrize("hang", ["10**10**10", "import re; re.match('(a+)+$', 'a' * 99 + 'b')"])
def test_one_endless_sum_is_stopped_with_its_line(first_move, faults, hang):
    failed = first_move(f"print('before')\n{hang}", move_seconds=2 * QUICK)
    assert faults == [TooSlow(2 * QUICK, False, 3)]
    assert failed.printed == ("before",) or sys.platform == "win32"


def test_hangs_that_only_the_wall_clock_can_catch_name_their_line(loaded, faults):
    hangs = ["sum(range(10**13))", "import time; time.sleep(999)"]
    bots = [loaded(f"def f():\n    {hang}\nf()", move_seconds=QUICK) for hang in hangs]
    for bot in bots:
        bot.ask([[], []], ["R"])
    assert [type(bot.poll(60)) for bot in bots] == [Failed, Failed]
    assert faults == [TooSlow(QUICK, False, 3, (4,))] * 2


def test_a_hang_at_the_top_level_has_its_own_limit_and_names_the_callers(start, faults):
    bot = start("def f():\n    while True: pass\ndef g():\n    f()\ng()", load_seconds=QUICK)
    assert isinstance(bot.poll(30), Failed)
    assert faults == [TooSlow(QUICK, True, 2, (4, 5))]


def test_endless_printing_is_too_slow_and_not_too_big(first_move, faults):
    failed = first_move("while True: print('x' * 50)", move_seconds=0.4, memory_mb=64)
    assert isinstance(faults[0], TooSlow)
    assert len(failed.printed) == PRINTED_LINES


def test_an_endless_line_is_too_slow_and_not_too_big(first_move, faults):
    failed = first_move("while True: print('x' * 9999, end='')", move_seconds=0.4, memory_mb=64)
    assert isinstance(faults[0], TooSlow)
    assert set(failed.printed) == {"x" * PRINTED_WIDTH}


@capped
@pytest.mark.parametrize(
    "greed",
    [
        "mine = [0] * 10**9",
        "while True: mine.append('x' * (9999 + len(mine)))",
        "while True: mine = [mine]",
        "while True: mine = (mine, str(id(mine)), {1: 2.5 * len(mine)})",
    ],
)
def test_runaway_memory_is_stopped_with_its_line_and_its_prints(first_move, faults, greed):
    failed = first_move(f"print('before')\n{greed}", move_seconds=20, memory_mb=64)
    assert faults == [TooBig(64, 3)]
    assert failed.printed == ("before",)


def test_most_of_the_memory_limit_is_there_to_use(first_move):
    assert first_move("big = bytes(200 << 20)\nreturn 'R'").move == "R"


def test_endless_recursion_names_the_call(fault_of):
    fault = fault_of("return choose_move(theirs, mine)")
    assert (fault.kind, fault.line) == ("RecursionError", 2)


@capped
def test_recursion_with_pythons_own_limit_lifted_still_ends(fault_of):
    body = "import sys; sys.setrecursionlimit(10**9)\ndef f(): f()\nf()"
    fault = fault_of(body, memory_mb=64, move_seconds=20)
    assert isinstance(fault, TooBig | Died)  # Python 3.14 itself crashes.
    assert fault.line == 3
