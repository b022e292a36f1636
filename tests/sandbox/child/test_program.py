import textwrap
import time

import psutil
import pytest

from desktop_app.core.faults import TooSlow
from desktop_app.core.student_code import Source
from desktop_app.sandbox.program import Ended, Output, RunningProgram, WantsInput


@pytest.fixture
def run():
    programs = []

    def run(text, seconds=None):
        programs.append(RunningProgram(Source("lesson.py", textwrap.dedent(text)), seconds=seconds))
        return programs[-1]

    yield run
    for program in programs:
        program.close()


def until_it_stops(program):
    """The text written, and the event that followed it."""
    pieces = []
    while isinstance(event := program.poll(30), Output):
        pieces.append(event.text)
    return "".join(pieces), event


def test_the_file_is_main_and_has_an_ordinary_random(run):
    program = run("import random\nrandom.seed(1)\nprint(__name__, random.random(), end='')")
    assert until_it_stops(program) == ("__main__ 0.13436424411240122", Ended(None))
    assert program.poll(30) is None


def test_errors_are_marked_and_stay_in_order(run):
    program = run("import sys\nprint('a')\nprint('b', file=sys.stderr)\nprint('é\\ud800')")
    events = [program.poll(30) for _ in range(4)]
    assert events == [Output("a\n"), Output("b\n", True), Output("é\\ud800\n"), Ended(None)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("print('hello', end='')\nwhile True: pass", "hello"),
        ("print('hello')\nsum(range(10**13))", "hello\n"),
    ],
)
def test_output_comes_while_the_program_is_still_busy(run, text, expected):
    assert run(text).poll(30) == Output(expected)


def test_output_is_complete_and_uncut(run):
    program = run("for i in range(20000): print(i)\nprint('😀' * 300000)")
    expected = "".join(f"{i}\n" for i in range(20000)) + "😀" * 300000 + "\n"
    assert until_it_stops(program) == (expected, Ended(None))


def test_a_flood_waits_for_the_reader_and_the_wait_does_not_count(run):
    program = run("for i in range(300): print('x' * 9999)", seconds=0.5)
    assert isinstance(program.poll(30), Output)
    time.sleep(0.8)
    assert any("start.py" in " ".join(each.cmdline()) for each in psutil.Process().children())
    assert until_it_stops(program)[1] == Ended(None)


def test_input_is_asked_for_after_its_prompt_and_the_wait_does_not_count(run):
    program = run("name = input('Name? ')\nprint('Hello', name, len(input()))", seconds=0.3)
    assert until_it_stops(program) == ("Name? ", WantsInput())
    time.sleep(0.5)
    program.answer("Zoë")
    assert until_it_stops(program) == ("", WantsInput())
    program.answer("x" * 99999)
    assert until_it_stops(program) == ("Hello Zoë 99999\n", Ended(None))


def test_the_end_of_input_is_an_error_at_its_line(run, faults):
    program = run("pass\ninput()")
    assert program.poll(30) == WantsInput()
    program.answer(None)
    assert program.poll(30).problem.line == 2
    assert faults[0].kind == "EOFError"


@pytest.mark.parametrize("leave", ["exit()", "quit()", "sys.exit(0)", "os._exit(0)"])
def test_leaving_is_a_normal_end(run, leave):
    assert until_it_stops(run(f"import os, sys\nprint(1)\n{leave}\nprint(2)")) == (
        "1\n",
        Ended(None),
    )


@pytest.mark.parametrize("fault", ["1 / 0", "exit('bad')", "open('scores.txt', 'w')"])
def test_a_fault_comes_after_the_output_before_it(run, fault):
    text, ended = until_it_stops(run(f"print('so far', end='')\n{fault}"))
    assert (text, ended.problem.line) == ("so far", 2)


@pytest.mark.parametrize("hang", ["pass", "print('x')", "time.sleep(9)"])
def test_a_time_limit_names_the_line(run, faults, hang):
    until_it_stops(run(f"import time\nwhile True: {hang}", seconds=0.2))
    assert faults == [TooSlow(0.2, True, 2)]
