"""A bot that was loaded with F5 keeps its seat, even if it has yet to make a move."""

import errno
from pathlib import Path

import pytest

from desktop_app.workspace.folder import locate

FIRST_FREE = "def choose_move(board):\n    return board.index(' ')\n"
LAST_FREE = "def choose_move(board):\n    return max(n for n in range(9) if board[n] == ' ')\n"


def load(student, text):
    student.paste_code(text)
    student.press("F5")
    student.sees("Your code is ready.")


@pytest.fixture
def student(student):
    """The student is X, and the bot waits for O's turn."""
    student.click(student.window.home.cards["tic-tac-toe"])
    load(student, LAST_FREE)
    return student


def kinds(student):
    return [who.kind for who in student.match.seats]


def reply_to(student, square):
    student.click(student.page.board.grid.cells[square])
    student.until(lambda: len(student.match.record.plays) == 2)
    return student.match.record.plays[1].decision.move


def test_when_the_other_seat_changes(student):
    student.pick(student.page.seat_bar.seats[0], "Random")
    assert kinds(student) == ["built-in", "code"]


def test_when_the_sides_are_swapped(student):
    student.click("Swap")
    student.until(lambda: student.match.record.plays)
    assert (kinds(student), student.match.record.plays[0].decision.move) == (["code", "person"], 8)


def test_in_a_new_match(student):
    student.click("New match")
    assert reply_to(student, 0) == 8


def test_after_a_restart(student, new_student):
    student.leave()
    again = new_student()
    again.until(lambda: again.window.tabs.current == "tic-tac-toe")
    assert reply_to(again, 0) == 8


def test_when_the_editor_has_since_been_left_half_typed(student):
    student.click("New match")
    assert reply_to(student, 1) == 8
    load(student, FIRST_FREE)
    student.paste_code("def choose_move(board:\n")
    student.click("New match")
    assert reply_to(student, 1) == 0


def test_the_seat_shows_it_and_the_old_player_can_be_chosen_again(student):
    seat = student.page.seat_bar.seats[1]
    assert "Your code" in seat.accessibleName()
    student.pick(seat, "Rules")
    assert reply_to(student, 0) == 4


def test_when_a_later_version_fails_to_load(student):
    student.paste_code("def choose_move(board:\n")
    student.press("F5")
    student.sees("Your last working version is still playing")
    student.until(lambda: student.match.live_seats[1].next_player.kind == "code")
    assert reply_to(student, 0) == 8 and "Line 1" in student.reads()


def test_code_that_never_loaded_takes_no_seat(new_student):
    student = new_student()
    student.click(student.window.home.cards["tic-tac-toe"])
    student.paste_code("def choose_move(board:\n")
    student.press("F5")
    student.sees("Rules is still playing")
    student.click("New match")
    assert kinds(student) == ["person", "built-in"]


@pytest.mark.parametrize("rigged_first", [False, True])
def test_when_the_x_ray_is_switched(new_student, rigged_first):
    student = new_student()
    student.click(student.window.home.cards["nil"])
    if rigged_first:
        student.click("X-ray")
    student.click("Code")
    student.press("F5")
    student.until(lambda: "Your code is" in student.reads())
    for _ in range(2):
        student.click("X-ray")
        seats = student.page.seat_bar.seats
        student.until(
            lambda seats=seats: any("Your code" in each.accessibleName() for each in seats)
        )


def test_when_its_file_is_locked_at_the_next_start(student, new_student, monkeypatch):
    student.leave()
    opening = Path.open

    def locked(path, *args, **options):
        if path == locate() / "tic-tac-toe" / "my_bot.py":
            raise PermissionError(errno.EACCES, "locked")
        return opening(path, *args, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", locked)
        again = new_student()
        again.sees("my_bot.py cannot be opened")
    again.until(lambda: again.match.live_seats[1].newest)
    assert reply_to(again, 0) == 8
    again.until(lambda: again.page.code.source().text == LAST_FREE)
