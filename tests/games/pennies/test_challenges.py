import pytest

from desktop_app.lessons.challenges import find
from tests.lessons.challenges.answering import CASES, changed, marks_for

RUN, BEAT = find("longest-run").answer, find("beat-shannon").answer
CELL = """
first, second, coin = input(), input(), input()
if first != second:
    print('I will toss a coin')
elif (first == 'S') == (coin == 'H'):
    print('I expect heads')
else:
    print('I expect tails')
"""
BY_SEARCH = """
def longest_run(coins):
    text = ''.join(coins)
    return max(n for n in range(len(text) + 1) if 'H' * n in text or 'T' * n in text)
"""
RIGHT = {
    "sentences": ("one-cell", CELL),
    "by search": ("longest-run", BY_SEARCH),
    "anything on a toss": (
        "beat-shannon",
        BEAT.partition("    # It will toss")[0] + "    return 'H'",
    ),
}
WRONG = {
    "always stays": ("one-cell", changed(CELL, "(first == 'S') == ", "")),
    "heads only": ("longest-run", changed(BY_SEARCH, " or 'T' * n in text", "")),
    "starts at 0": ("longest-run", changed(RUN, "run = 1\n", "run = 0\n")),
    "the last run": ("longest-run", changed(RUN, "return longest", "return run")),
    "one cell": ("beat-shannon", changed(BEAT, "cell(theirs, mine, i) == now", "True")),
    "four cells": ("beat-shannon", changed(BEAT, "[won_before, ", "[")),
    "the first two": ("beat-shannon", changed(BEAT, "stays[-2:]", "stays[:2]")),
    "their habits": ("beat-shannon", changed(BEAT, "mine[i] == mine[", "theirs[i] == theirs[")),
}


@pytest.mark.parametrize("name", RIGHT)
def test_other_right_answers_pass(name):
    assert marks_for(*RIGHT[name]).met


@pytest.mark.parametrize("name", WRONG)
def test_a_plausible_wrong_answer_fails(name):
    marks = marks_for(*WRONG[name])
    assert (marks.met, marks.problems) == (False, [])


@pytest.mark.parametrize(
    ("id", "facts", "right"),
    [
        ("one-cell", "CCH", "Tails"),
        ("longest-run", ["HTTTHH"], 3),
        ("beat-shannon", ["TTTT", "HHHH"], "T"),
    ],
)
def test_the_tasks_examples_hold(id, facts, right):
    assert CASES[id].case(*facts).right == (right,)
