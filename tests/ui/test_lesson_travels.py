"""Lessons that move from one game to another, and many lessons on Home."""

import pytest

from desktop_app.lessons.library import read_library
from desktop_app.workspace.folder import locate
from tests.ui.student import settle
from tests.ui.test_lesson_pane import begin

TOUR = """# Tour
game: rps
## Hands
@players you against always-rock
## Squares
@game tic-tac-toe
@players you against random
## More squares
## Hands again
@game rps
@players you against in-turn
"""


def write(name, text):
    (locate() / "lessons").mkdir(parents=True, exist_ok=True)
    (locate() / "lessons" / f"{name}.md").write_text(text)


@pytest.fixture
def tourist(new_student):
    write("tour", TOUR)
    student = new_student()
    begin(student, "own/tour")
    return student


def whereabouts(student):
    pane = student.page.lesson
    assert pane.isVisible()
    return student.window.tabs.current, pane.lesson.steps[pane.step].title


def test_next_and_back_carry_the_lesson_and_back_keeps_the_match(tourist):
    tourist.play_rps("PP")
    tourist.click("Next")
    assert whereabouts(tourist) == ("tic-tac-toe", "Squares")
    assert tourist.match.seats[1].name == "random"
    tourist.click("Back")
    assert whereabouts(tourist) == ("rps", "Hands")
    assert tourist.match.record.wins == (2, 0)
    tourist.click("Next")
    for _ in range(2):
        tourist.press("Space")
    assert whereabouts(tourist) == ("rps", "Hands again")
    tourist.play_rps("R")
    assert tourist.match.seats[1].name == "in-turn"


def test_each_of_its_games_lists_it_and_leads_to_the_step(tourist):
    tourist.click("Next")
    tourist.click("Next")
    tourist.window.close_tab("tic-tac-toe")
    tourist.window.tabs.select("rps")
    tourist.sees("At step 3 of 4")
    tourist.click(tourist.page.lesson.view.cards["own/tour"])
    assert whereabouts(tourist) == ("tic-tac-toe", "More squares")
    tourist.click("All lessons")
    tourist.click(tourist.page.lesson.view.cards["own/tour"])
    tourist.pick(tourist.page.lesson.steps, "4.")
    assert whereabouts(tourist) == ("rps", "Hands again")


def test_a_restart_and_home_resume_in_the_steps_own_game(tourist, new_student):
    tourist.click("Next")
    tourist.leave()
    again = new_student()
    again.sees("Squares")
    assert whereabouts(again) == ("tic-tac-toe", "Squares")
    again.window.close_tab("tic-tac-toe")
    again.window.tabs.select("home")
    begin(again, "own/tour")
    assert whereabouts(again) == ("tic-tac-toe", "Squares")


def test_a_step_that_a_teacher_has_moved_is_not_resumed_on_the_wrong_page(tourist, new_student):
    tourist.click("Next")
    tourist.leave()
    write("tour", TOUR.partition("## Squares")[0])
    again = new_student()
    again.until(lambda: again.window.tabs.current == "tic-tac-toe")
    assert again.page.lesson.lesson is None
    again.window.tabs.select("home")
    begin(again, "own/tour")
    assert whereabouts(again) == ("rps", "Hands")


def test_many_lessons_make_even_rows_on_home(new_student):
    for number in range(12 - len(read_library(None).lessons)):
        write(number, TOUR.replace("Tour", "A longer tour " * (number % 4 + 1)))
    student = new_student(size=(1280, 650))
    home = student.window.home
    student.until(lambda: home.lesson_cards)
    student.tab(home.tabs, "lessons")
    settle()
    boxes = [card.geometry() for card in home.lesson_cards.values()]
    assert len({(box.top(), box.bottom()) for box in boxes}) == 3
    assert len({box.left() for box in boxes}) == 4
    assert home.horizontalScrollBar().maximum() == 0


def test_a_second_enter_does_not_skip_the_step_that_a_lesson_opens_at(tourist):
    tourist.click("Next")
    tourist.window.tabs.select("rps")
    tourist.sees("At step 2 of 4")
    tourist.page.lesson.view.cards["own/tour"].setFocus()
    for _ in range(2):
        tourist.press("Return")
        assert whereabouts(tourist) == ("tic-tac-toe", "Squares")
