from time import sleep

import pytest

from desktop_app.core.student_code import Limits, Source
from desktop_app.lessons.challenges import find
from desktop_app.lessons.challenges.marking import mark
from tests.lessons.challenges.answering import changed, marks_for
from tests.platforms import child_pids

BEST, STOP = find("best-reply").answer, find("stop-the-fork").answer
QUICK = Limits(move_seconds=0.2, load_seconds=0.4)
DEF = "def best_reply(r, p, s):\n"


@pytest.mark.parametrize(
    ("challenge", "text", "line", "words"),
    [
        ("best-reply", "", None, "def best_reply(r, p, s):"),
        ("best-reply", "def bestreply(r, p, s):\n return 'R'", 1, "Rename it"),
        ("best-reply", "def best_reply(r):\n return 'R'", 1, "wrong number"),
        ("best-reply", "def best_reply(r, p, s)\n return 'R'", 1, "colon"),
        ("best-reply", DEF + " return rock", 2, "rock"),
        ("best-reply", DEF + " return r", 2, "a number"),
        ("best-reply", DEF + " return 'rock'", 2, "'R', 'P' or 'S'"),
        ("best-reply", DEF + " print('R')", 2, "Use return, not print"),
        ("best-reply", DEF + " return input()", 2, "input()"),
        ("best-reply", DEF + " exit()", 2, "exit()"),
        ("best-reply", DEF + " return best_reply(r, p, s)", 2, "calling itself"),
        ("best-reply", DEF + " while True:\n  print(r)", 2, "too long"),
        ("best-reply", "while True:\n pass", 1, "too long"),
        ("best-reply", DEF + " return open('notes.txt').read()", 2, "files"),
        ("find-the-forks", "def fork_squares(b, m):\n print([2, 6])", 2, "not print"),
        ("find-the-forks", "def fork_squares(b, m):\n return 2", 2, "a list of squares"),
        ("find-the-forks", "def fork_squares(b, m):\n return ['2']", 2, "a list of squares"),
        ("find-the-forks", "def fork_squares(b, m):\n fork_squares(b, m)", 2, "calling itself"),
        ("stop-the-fork", "def stop_a_fork(b, m):\n return True", 2, "True"),
        ("stop-the-fork", "def stop_a_fork(b, m):\n return [1]", 2, "a list"),
        ("stop-the-fork", "def stop_a_fork(b, m):\n print(-1)", 2, "not print"),
        ("judge", "a = input()\nif a == 'R'\n print(a)", 2, "colon"),
        ("judge", "a = input()\nprint(b)", 2, "b"),
        ("judge", "a = input()\nwhile a:\n print(a)", 2, "too long"),
        ("opposite-corner", "a = input()\nprint(8 - a)", 2, "text"),
    ],
)
def test_a_fault_is_diagnosed_once_with_its_line(challenge, text, line, words):
    marks = marks_for(challenge, text, QUICK if words == "too long" else Limits())
    [problem] = marks.problems
    assert problem.line == line
    assert words in problem.message
    assert (marks.met, marks.passed) == (False, 0)
    assert marks.total > len(marks.rows) > 0


def test_a_crash_costs_only_its_own_cases():
    marks = marks_for("best-reply", changed(BEST, DEF, DEF + "    1 / (r + p + s)\n"))
    assert marks.passed == marks.total - 1
    assert (marks.rows[-1].given, marks.rows[-1].got) == ("0, 0, 0", "an error")
    assert "zero" in marks.problems[0].message


def test_a_hang_names_its_case_and_keeps_the_marks_before_it():
    hang = DEF + "    while (r, p, s) == (2, 5, 4): pass\n"
    marks = marks_for("best-reply", changed(BEST, DEF, hang), QUICK)
    assert [row.got for row in marks.rows] == ["'S'", "'P'", "did not finish", "not run", "not run"]
    assert marks.passed == 2


def test_code_that_is_slow_in_every_case_is_stopped():
    slow = DEF + "    sum(range(1_000_000))\n"
    marks = marks_for("best-reply", changed(BEST, DEF, slow), Limits(load_seconds=0.1))
    assert 0 < marks.passed < marks.total
    assert "all the tests" in marks.problems[0].message


def test_a_right_answer_that_is_slow_to_load_and_keeps_notes_passes():
    notes = "sum(range(3_000_000))\nnotes = []\n" + DEF + "    notes.append(r)\n"
    assert marks_for("best-reply", changed(BEST, DEF, notes), Limits(load_seconds=1)).met


def test_changes_to_the_library_do_not_reach_later_cases():
    spoil = "    eight_rules.LINES.clear()\n    if len(forks) == 0"
    text = "import eight_rules\n" + changed(STOP, "    if len(forks) == 0", spoil)
    marks = marks_for("stop-the-fork", text)
    assert [row.got == "-1" for row in marks.rows[:4]] == [False, False, False, True]


def test_closing_the_marking_ends_its_child():
    before = child_pids()
    source = Source("answer.py", "while True: pass")
    steps = mark(find("best-reply"), source, Limits(load_seconds=600))
    while not (children := child_pids() - before):
        assert 0 <= next(steps) <= 1
    steps.close()
    while children & child_pids():
        sleep(0.01)
    assert child_pids() <= before
