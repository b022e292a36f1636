"""Sitting down at any game's page."""

from desktop_app.match.live.seat import PERSON, Who


def sit(student, first, second, game, **tuning):
    page = student.window.open_game(game)
    for name, written in tuning.items():
        page.model.match.tune(name.replace("_", "-"), written)
    page.model.restart([Who("built-in", name) if name else PERSON for name in (first, second)])
    page.board.setFocus()
    return page


def moves(student):
    return [play.decision.move for play in student.page.model.plays_on_show]
