from fractions import Fraction

from desktop_app.games.monty_hall.rules import other_door
from desktop_app.match.live.seat import PERSON, Who


def sit(student, who=PERSON):
    page = student.window.open_game("monty-hall")
    page.model.restart([who])
    page.board.setFocus()
    return page


def weights(page):
    return {world.car: weight for world, weight in page.why.worlds.odds}


def test_a_game_by_keyboard_hides_the_car_until_the_last_pick(student):
    page = sit(student)
    student.press("1")
    student.sees("Stay with door 1")
    view = page.model.view()
    assert [door.door for door in page.board.doors if door.prize] == [view.opened]
    assert weights(page) == {1: Fraction(1, 3), other_door(view): Fraction(2, 3), view.opened: 0}
    assert page.why.worlds.real is None
    student.press("S")
    student.sees("You switched")
    state = student.match.referee.state
    assert (state.final, page.why.worlds.real.car) == (other_door(view), state.car)
    student.press("Space")
    student.sees("One door hides a car")
    assert not any(door.prize for door in page.board.doors)


def test_the_open_door_cannot_be_picked_and_a_click_plays_again(student):
    page = sit(student)
    student.click(page.board.doors[2])
    student.sees("Stay with door 2")
    student.click(page.board.doors[page.model.view().opened])
    assert not student.match.record.results
    student.click("Stay")
    student.sees("You stayed")
    student.click(page.board.doors[0])
    assert page.model.view().first is None and len(student.match.record.results) == 1


def test_the_determinizers_false_hope_is_pointed_out(student):
    page = sit(student, Who("built-in", "determinizer"))
    student.click("Step")
    student.until(lambda: len(page.why.bars.bars) == 3)
    assert "Too hopeful" in page.why.bars_heading.accessibleName()


def test_the_x_ray_leaves_one_world_only_for_a_player_who_looks(student):
    page = sit(student)
    student.click("X-ray")
    student.until(lambda: len(weights(page)) == 1)
    assert weights(page) == {student.match.referee.state.car: 1}
    page.model.restart([Who("built-in", "stay")])
    student.click("Step")
    student.until(lambda: page.model.view().opened is not None)
    assert len(weights(page)) == 3
