"""The page with a lesson on one side of the board and code on the other."""

import pytest

from desktop_app.lessons.library import read_library
from desktop_app.ui.page.score import Scoreboard
from tests.ui.resizing import area_round
from tests.ui.student import settle
from tests.ui.test_lesson_pane import begin

STALE = "Saved. F5 sends in the change."


def open_both(student, game):
    page = student.window.open_game(game)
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
    student.tab(page.match_view.tabs, "why")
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


def test_next_stays_put_when_the_board_makes_way_for_blocks(student):
    pane = begin(student, read_library(None).lessons[0].id)
    places, boards = set(), set()
    while pane.next.text() == "Next":
        settle()
        places.add(pane.next.mapTo(student.window, pane.next.rect().center()).toTuple())
        boards.add(student.page.labs.isVisible())
        student.click(pane.next)
    assert (len(places), boards) == (1, {True, False})


def test_narrow_seats_drop_the_side_and_keep_the_name(student):
    page = student.window.open_game("kuhn")
    student.click("Code")
    student.until(lambda: page.seat_bar.seats[0].words_on_show() == "You, as First", 5)
    area_round(page.seat_bar).setFixedWidth(480)
    names = ["You", page.model.entry.players[0].title]
    student.until(lambda: [seat.words_on_show() for seat in page.seat_bar.seats] == names, 5)


def test_the_parts_of_a_narrow_score_keep_apart(student):
    page = student.window.open_game("rps")
    student.pick(page.seat_bar.seats[1], "Always")
    student.play_rps("RRP")
    score = page.findChild(Scoreboard)
    score.setFixedWidth(370)
    first, middle, second = score.cells()
    assert min(middle.left() - first.right(), second.left() - middle.right()) > 15
    assert second.right() == pytest.approx(370)
    assert second.width() > first.width()
