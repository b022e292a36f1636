import pytest

from desktop_app.match.live.seat import PERSON, Who
from tests.ui.student import settle

CFR = Who("built-in", "cfr")


def sit(student, game, *seats):
    page = student.window.open_game(game)
    page.model.restart(seats)
    page.board.setFocus()
    return page


@pytest.mark.parametrize("game", ["nil", "kuhn"])
def test_two_bots_can_be_watched(student, game):
    page = sit(student, game, CFR, CFR)
    student.click("Play 100")
    student.until(lambda: len(student.match.record.results) == 100)
    student.until(lambda: page.why.odds[1].bars)


@pytest.mark.parametrize("game", ["nil", "kuhn"])
def test_a_person_with_the_x_ray_sees_only_the_true_world(student, game):
    page = sit(student, game, CFR, PERSON)
    student.click("X-ray")
    student.click("Move the X-ray")
    student.sees("only one world")
    assert page.why.worlds.odds == [(student.match.referee.state, 1)]


@pytest.mark.parametrize("game", ["monty-hall", "nil", "kuhn"])
def test_the_chart_keeps_still_while_bots_play(student, game):
    page = student.window.open_game(game)
    page.model.restart([Who("built-in", "cfr")] * page.model.entry.game.seats)
    settle()
    place = page.match_view.chart.geometry()
    for _ in range(12):
        student.click("Step")
        settle()
        assert page.match_view.chart.isVisible() and page.match_view.chart.geometry() == place
    assert student.match.record.results
