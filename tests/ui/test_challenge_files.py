import pytest

from desktop_app.core.student_code import Signature, Source
from desktop_app.games.trees.entry import ENTRY as TREES
from desktop_app.lessons.challenges import CHALLENGES
from desktop_app.lessons.library import read_library
from desktop_app.ui.editor.advice import Hints
from desktop_app.ui.editor.challenge_files import challenge_in, signature_of
from desktop_app.ui.lesson.step_view import Goal

HAND = CHALLENGES["hand-total"]
FUNCTIONS = [each for each in CHALLENGES.values() if not (each.blocks or each.opponent)]


def open_hand_total(student):
    student.window.open_game("blackjack")
    student.click("Lesson")
    student.click(student.page.lesson.view.cards[HAND.id])


@pytest.mark.parametrize("challenge", FUNCTIONS, ids=lambda each: each.id)
def test_starters_and_answers_are_known_and_need_no_mending(challenge):
    for text in (challenge.starter, challenge.answer):
        source = Source(challenge.file_name, text)
        assert challenge_in(source, challenge.game, Signature((), "")) == challenge
        assert Hints.of(source, signature_of(challenge)).serious is None


def test_f5_checks_a_challenge_even_after_reopening(new_student):
    student = new_student()
    open_hand_total(student)
    student.paste_code(HAND.answer)
    student.click("Lesson")
    student.leave()
    student = new_student()
    code = student.window.open_game("blackjack").code
    student.until(lambda: code._findings and code._findings.source == code.source())
    assert student.page.code.advice.isHidden()
    seats = list(student.match.seats)
    student.press("F5")
    student.sees("You have won a star!")
    assert student.match.seats == seats


def test_our_answer_wins_no_star_and_a_file_with_a_move_is_a_bot(student):
    open_hand_total(student)
    student.click("Answer")
    student.click("Show it")
    student.press("F5")
    student.sees("F5 checks your own work, in hand_total.py.")
    student.click("Back to mine")
    student.paste_code("def choose_move(cards, dealer_card):\n    return 'stand'\n")
    student.press("F5")
    student.until(lambda: student.match.seats[0].kind == "code")


def test_the_trial_and_the_seats_pass_over_a_challenge(student):
    open_hand_total(student)
    lab = student.page.labs.open("trial")
    student.sees("Your bot is my_bot.py.")
    assert [path.name for path in student.page.editors.bots()] == ["my_bot.py"]
    assert min(lab.chart.canvas.up.covers) < lab.chart.canvas.target.value < 0


def test_a_goal_of_one_game_is_not_counted(student, qtbot):
    student.window.open_game("pig")
    qtbot.addWidget(goal := Goal(1, student.page.model))
    assert goal.words.text() == "Your goal: play a game"


def test_a_card_says_when_its_lesson_starts_in_another_game(student):
    lesson = next(
        each
        for each in read_library(None).lessons
        if each.steps[0].game == TREES.id and len(each.games) > 1
    )
    student.window.open_game(min(lesson.games - {TREES.id}))
    student.click("Lesson")
    student.sees("Starts in Decision trees")
