from desktop_app.match.live.seat import PERSON
from tests.ui.test_secret_turns import sit


def test_two_people_get_a_cover_before_each_turn_and_after_a_restart(student):
    page = sit(student, "nil", PERSON, PERSON)
    student.press("B")  # Covered, so it does nothing.
    for number, key in enumerate("TB", 1):
        student.sees(f"Player {number}, it is your turn")
        assert not page.board.grid.isVisible()
        student.click("I am ready")
        assert "top" not in page.board.grid.taken
        student.press(key)
    assert page.board.grid.taken == ["top", "bottom"]
    page.model.restart()
    assert page.board.privacy_screen.isVisible()
