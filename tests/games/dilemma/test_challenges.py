import pytest

from desktop_app.lessons.challenges import find
from tests.lessons.challenges.answering import CASES, changed, marks_for

ROW, PURE, MIX = (find(id).answer for id in ("dominant-row", "pure-equilibria", "safest-mix"))
STEPS = changed(find("safest-mix").starter, "[0, 1]", "[n / 1000 for n in range(1001)]")
RIGHT = {
    "a set": ("pure-equilibria", changed(PURE, "return cells", "return set(cells)")),
    "backwards": ("pure-equilibria", changed(PURE, "return cells", "return cells[::-1]")),
    "lists and tuples": ("pure-equilibria", changed(PURE, "((r, c))", "([r, c] if r else (r, c))")),
    "small steps": ("safest-mix", STEPS),
    "fractions": (
        "safest-mix",
        "from fractions import Fraction\n" + changed(MIX, "(d - b) /", "Fraction(d - b) /"),
    ),
}
WRONG = {
    "weak dominance": ("dominant-row", changed(ROW, "x > y", "x >= y")),
    "by totals": (
        "dominant-row",
        changed(ROW, "all(x > y for x, y in zip(a, b))", "sum(a) > sum(b)"),
    ),
    "beats one row": ("dominant-row", changed(ROW, "all(beats", "any(beats")),
    "either stays": ("pure-equilibria", changed(PURE, "i_stay and", "i_stay or")),
    "only the first": ("pure-equilibria", changed(PURE, "return cells", "return cells[:1]")),
    "twice each": ("pure-equilibria", changed(PURE, "return cells", "return cells * 2")),
    "column first": ("pure-equilibria", changed(PURE, "((r, c))", "((c, r))")),
    "no ties": (
        "pure-equilibria",
        changed(PURE, "and they_stay", "and they_stay and theirs[r].count(theirs[r][c]) == 1"),
    ),
    "any crossing": ("safest-mix", changed(MIX, "0 < p < 1", "True")),
    "big steps": (
        "safest-mix",
        changed(STEPS, "1000 for n in range(1001)", "10 for n in range(11)"),
    ),
}


@pytest.mark.parametrize("name", RIGHT)
def test_other_right_answers_pass(name):
    assert marks_for(*RIGHT[name]).met


@pytest.mark.parametrize("name", WRONG)
def test_a_plausible_wrong_answer_fails(name):
    marks = marks_for(*WRONG[name])
    assert (marks.met, marks.problems) == (False, [])


def test_one_bare_cell_is_told_to_be_in_a_list():
    marks = marks_for("pure-equilibria", "def pure_equilibria(mine, theirs):\n    return (0, 0)")
    assert "a list of (row, column) pairs" in marks.problems[0].message


def test_the_tasks_examples_hold():
    assert CASES["dominant-row"].case(((-8, 0), (-10, -1))).right == (0,)
    assert CASES["safest-mix"].case(((-1, 1), (1, -1))).right == (0,)
