"""The page with a lesson on one side of the board and code on the other."""

import pytest

STALE = "Saved. F5 sends in the change."


def open_both(student, game):
    page = student.shell.open_game(game)
    student.click("Lesson")
    student.click("Code")
    return page


@pytest.mark.parametrize(
    ("game", "size", "least"),
    [
        ("nil", lambda board: board.grid.square.width(), 120),
        ("monty-hall", lambda board: board.doors[0].height(), 150),
        ("kuhn", lambda board: board.table.height(), 220),
    ],
)
def test_why_does_not_squeeze_the_board(student, game, size, least):
    page = open_both(student, game)
    student.until(lambda: size(page.board) >= least, 5)
    student.tab(page.stage.tabs, "why")
    assert page.why.isVisible()


def test_a_small_board_keeps_why_under_it(student):
    page = open_both(student, "rps")
    assert (page.board.isVisible(), page.why.isVisible()) == (True, True)


def test_saved_asks_for_f5_only_while_older_code_plays(student):
    page = open_both(student, "rps")
    saved = page.code.saved_label
    student.paste_code("def choose_move(theirs, mine):\n    return 'R'\n")
    student.until(lambda: saved.text() == "Saved")
    student.pick(page.seat_bar.seats[1], "Your code")
    student.play_rps("R")
    page.code.save_now()
    assert saved.text() == "Saved"
    student.paste_code("def choose_move(theirs, mine):\n    return 'P'\n")
    student.until(lambda: saved.text() == STALE)
    student.click("New match")
    assert saved.text() == "Saved"
    student.paste_code("def choose_move(theirs, mine):\n    return 'S'\n")
    student.until(lambda: saved.text() == STALE)
    student.pick(page.seat_bar.seats[1], "Random")
    assert saved.text() == "Saved"
