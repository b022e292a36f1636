"""A star that was won after seeing our answer says so."""

import re

import pytest

from desktop_app.core.resources import game_resource
from desktop_app.lessons.challenges import CHALLENGES
from desktop_app.lessons.challenges.copying import is_copied
from desktop_app.ui.progress import Progress, Star
from desktop_app.workspace.folder import locate
from tests.ui.test_hand_in import be
from tests.ui.test_lesson_pane import open_challenge

BEST = CHALLENGES["best-reply"]
BARE = re.sub("#.*", "", BEST.answer)  # A student could write this by themselves.


def look(student):
    student.click("Answer")
    student.click("Show it")
    student.click("Back to mine")


def win(student, code=BARE):
    student.click("Hint")
    student.pick(student.page.code.file_button, BEST.file_name)
    student.paste_code(code)
    student.click("Check")
    student.sees("You have won a star!")


def star(student, id=BEST.id):
    return Progress(student.window.storage).star(id)


def test_a_pasted_answer_is_marked_wherever_the_star_is(student, new_student):
    open_challenge(student, BEST.id)
    look(student)
    student.leave()
    student = new_student()
    student.until(lambda: student.window.tabs.current == "rps")
    student.click(student.page.lesson.view.cards[BEST.id])
    win(student)
    student.sees("You have seen our answer.")
    student.click("All lessons")
    student.sees("answer seen")
    student.window.tabs.select("home")
    stars = student.window.home.stars["rps"]
    assert Star.AFTER_ANSWER in stars.won and "after seeing the answer" in stars.accessibleName()


def test_a_star_won_before_looking_stays_plain(student):
    open_challenge(student, BEST.id)
    win(student)
    look(student)
    student.click("Check")
    student.until(lambda: student.page.lesson.view.marks.marks)
    assert star(student) is Star.UNAIDED and "seen" not in student.reads()


def test_asking_without_looking_leaves_no_mark(student):
    open_challenge(student, BEST.id)
    student.click("Answer")
    student.sees("your star will say")
    win(student)
    assert star(student) is Star.UNAIDED


def test_an_answer_opened_from_any_file_is_seen(student, tmp_path):
    (tmp_path / "from a friend.py").write_text(BEST.answer, "utf-8")
    open_challenge(student, BEST.id)
    student.page.code.open_file(tmp_path / "from a friend.py")
    win(student)
    assert star(student) is Star.AFTER_ANSWER


def test_an_answer_that_an_earlier_release_showed_is_seen(new_student):
    (locate() / "rps").mkdir(parents=True)
    (locate() / "rps" / "best_reply_answer.py").write_text(BEST.answer, "utf-8")
    student = new_student()
    open_challenge(student, BEST.id)
    win(student)
    assert star(student) is Star.AFTER_ANSWER


def test_a_file_of_the_students_own_that_is_called_answer_is_not_ours(new_student):
    (locate() / "rps").mkdir(parents=True)
    (locate() / "rps" / "best_reply_answer.py").write_text("# my try\n", "utf-8")
    student = new_student()
    open_challenge(student, BEST.id)
    student.pick(student.page.code.file_button, "best_reply_answer.py")
    win(student)
    assert star(student) is Star.UNAIDED


def test_our_very_words_are_seen_however_they_came(student):
    open_challenge(student, BEST.id)
    win(student, BEST.answer)
    assert star(student) is Star.AFTER_ANSWER


@pytest.mark.parametrize(
    ("code", "won"), [(BARE, Star.AFTER_ANSWER), (BARE.replace("paper", "two"), Star.UNAIDED)]
)
def test_an_answer_seen_with_no_name_counts_against_whoever_uses_it(new_student, code, won):
    be(student := new_student(), "1", "Otter")
    student.leave()
    open_challenge(student := new_student(), BEST.id)
    look(student)
    student.leave()
    student = new_student()
    student.click("Carry on as Seat 1")
    open_challenge(student, BEST.id)
    win(student, code)
    assert star(student) is won


@pytest.mark.parametrize("id", ["beat-the-predictor", "two-moves-ahead", "dominant-row"])
def test_a_long_answer_is_ours_whatever_its_comments_and_spacing(id):
    challenge = CHALLENGES[id]
    bare = re.sub("#.*", "", challenge.answer).replace("    ", "\t").replace(" = ", "=")
    assert is_copied(f"# All my own work\nprint('hello')\n{bare}", challenge)
    assert not any(is_copied(each, challenge) for each in (challenge.starter, "def (", "\0"))


@pytest.mark.parametrize("way", ["button", "file"])
def test_blocks_are_marked_too(student, way):
    open_challenge(student, "judge")
    blocks = student.page.editors.blocks
    if way == "button":
        student.click("Answer")
        student.click("Show it")
    else:
        copy = locate() / "copy.blocks"
        copy.write_bytes(game_resource("rps", "blocks", "answers", "judge.blocks").read_bytes())
        blocks.open_file(copy)
    answer = blocks.program()
    blocks.open_shipped("judge")
    blocks.editor.replace_program(answer)
    blocks.editor.edited.emit(answer)
    student.click("Check")
    student.sees("You have won a star!")
    assert star(student, "judge") is Star.AFTER_ANSWER
