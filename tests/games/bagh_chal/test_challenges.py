import pytest

from desktop_app.lessons.challenges import CHALLENGES
from tests.lessons.challenges import test_in_a_row
from tests.lessons.challenges.answering import changed, marks_for


@pytest.mark.parametrize(
    ("id", "old", "new", "met"),
    [
        ("along-the-lines", "return found", "return set(found)", True),
        ("along-the-lines", " and point % 2 == 0", "", False),
        ("goats-in-danger", "return goats", "return goats[::-1]", True),
        ("goats-in-danger", "return 'off'", "return ' '", False),
        ("goats-in-danger", "point % 2 == 0", "True", False),
        ("good-shepherd", "min(moves,", "min(moves[::-1],", True),
        ("good-shepherd", "copy[start] = ' '", "pass", False),
    ],
)
def test_any_right_answer_passes_and_the_usual_slips_do_not(id, old, new, met):
    marks = marks_for(id, changed(CHALLENGES[id].answer, old, new))
    assert (marks.met, marks.problems) == (met, [])


def test_a_move_is_shown_as_the_pair_that_it_was():
    row = marks_for("good-shepherd", CHALLENGES["good-shepherd"].starter).rows[0]
    assert (row.wanted, row.got) == ("(None, 2)", "(None, 2)")


def test_an_answer_that_sticks_to_its_first_reply_fails():
    test_in_a_row.test_an_answer_that_sticks_to_its_first_reply_fails("along-the-lines")
