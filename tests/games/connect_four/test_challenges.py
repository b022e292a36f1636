import pytest

from desktop_app.lessons.challenges import CHALLENGES
from tests.lessons.challenges.answering import changed, marks_for

UCB, MINIMAX, AHEAD = (CHALLENGES[id].answer for id in ("ucb", "minimax", "two-moves-ahead"))


@pytest.mark.parametrize(
    ("old", "new", "met"),
    [
        ("return average + bonus", "return round(average + bonus, 2)", True),
        ("math.sqrt(2 * ", "1.414 * math.sqrt(", True),
        ("math.inf", "float('inf')", True),
        ("math.inf", "999999", False),
        ("math.inf", "-math.inf", False),
        ("math.log", "math.log10", False),
        ("math.sqrt(2 * ", "2 * math.sqrt(", False),
        ("return average + bonus", "return math.nan", False),
    ],
)
def test_ucb_allows_rounding_but_no_other_formula(old, new, met):
    marks = marks_for("ucb", changed(UCB, old, new))
    assert (marks.met, marks.problems) == (met, [])


@pytest.mark.parametrize("answer", ["'2.18'", "True", "[2.18]", "None", "10 ** 400", "1j"])
def test_what_is_not_a_number_is_explained(answer):
    marks = marks_for("ucb", f"def ucb(wins, visits, parent):\n    return {answer}")
    assert marks.passed == 0
    assert "a number, such as 2.18" in marks.problems[0].message


def test_minimax_must_take_turns():
    assert not marks_for("minimax", changed(MINIMAX, "not my_turn", "my_turn")).met


@pytest.mark.parametrize(
    ("old", "new", "met"),
    [
        ("abs(c - 3)", "-c", True),
        ("winning[0]", "winning[-1]", True),
        ("wins(board, me)", "wins(board, them) or wins(board, me)", False),
        ("not wins(drop(board, column, me), them)", "wins(board, them) in ([], [column])", False),
        (", (1, -1)]", "]", False),
    ],
)
def test_any_good_column_passes_but_blocking_alone_does_not(old, new, met):
    assert marks_for("two-moves-ahead", changed(AHEAD, old, new)).met == met
