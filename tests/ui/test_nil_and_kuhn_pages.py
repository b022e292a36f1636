import pytest

from desktop_app.match.live.seat import PERSON, Who

CFR = Who("built-in", "cfr")


def sit(student, game, *seats):
    page = student.window.open_game(game)
    page.model.restart(seats)
    page.board.setFocus()
    return page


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


def test_a_bots_card_and_odds_appear_only_after_the_hand(student):
    page = sit(student, "kuhn", PERSON, CFR)
    student.click("Bet")
    assert page.board.felt.view.theirs is None
    assert len(page.why.worlds.odds) == 2
    student.until(lambda: page.board.felt.view.theirs)
    assert [bar.name for bar in page.why.odds[0].bars] == ["Fold", "Call"]
    student.press("Space")
    assert page.board.felt.view.actions == ()


def test_a_hand_reopens_where_it_was_and_covered(new_student):
    student = new_student()
    page = sit(student, "kuhn", PERSON, PERSON)
    student.press("Space")
    student.press("B")
    state = student.match.referee.state
    student.leave()
    student = new_student()
    page = student.window.open_game("kuhn")
    assert student.match.referee.state == state
    student.click("I am ready")
    assert page.board.buttons["call"].isVisible()


@pytest.mark.parametrize("game", ["nil", "kuhn"])
def test_two_bots_can_be_watched(student, game):
    page = sit(student, game, CFR, CFR)
    student.click("Play 100")
    student.until(lambda: len(student.match.record.results) == 100)
    student.until(lambda: page.why.odds[1].bars)


def test_a_bots_move_is_told_in_the_tables_words(student):
    page = sit(student, "kuhn", PERSON, CFR)
    student.click("Bet")
    student.until(lambda: student.match.referee.over)
    hand, told = student.match.referee.state, page.why.reasons[0].text()
    deed, move = ("called with", "Call") if hand.actions[-1] == "bet" else ("folded", "Fold")
    assert told.startswith(f"CFR {deed} the {hand.cards[1]}.")
    assert f"choose {move} " in told and "/" not in told


def test_two_people_are_shown_the_rules_and_never_a_world(student):
    page = sit(student, "kuhn", PERSON, CFR)
    page.seat_bar.seats[1].setFocus()
    student.pick(page.seat_bar.seats[1], "You")
    student.press("Space")  # It lifts the cover, and does not open the menu again.
    assert page.board.felt.isVisible()
    student.sees("Each of you gets a secret card")
    assert not page.why.worlds.odds


@pytest.mark.parametrize("game", ["nil", "kuhn"])
def test_a_person_with_the_x_ray_sees_only_the_true_world(student, game):
    page = sit(student, game, CFR, PERSON)
    student.click("X-ray")
    student.click("Move the X-ray")
    student.sees("only one world")
    assert page.why.worlds.odds == [(student.match.referee.state, 1)]
