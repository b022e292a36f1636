import shutil
from pathlib import Path

import pytest

from desktop_app.games.tic_tac_toe.rules import EMPTY, line_of, open_squares
from desktop_app.games.tic_tac_toe.ui import training
from desktop_app.sandbox.background import in_background
from desktop_app.workspace import stored
from desktop_app.workspace.folder import locate
from tests.paths import SAMPLES

SAMPLE = SAMPLES / "network-1"
FILE = Path("networks", "tic-tac-toe.json")


def open_lab(student):
    student.window.open_game("tic-tac-toe")
    return student.page.labs.open("training")


def from_sample():
    """Work for the background: a training that ends at once, with the sample's network."""
    news = stored.read(SAMPLE / FILE) | {"done": 1.0}
    yield news
    return news


def test_it_can_be_played_while_it_learns_and_closing_keeps_it(new_student):
    student = new_student()
    lab = open_lab(student)
    board = lab.sparring
    student.click(board.grid.cells[4])
    assert board.position == EMPTY
    student.click(lab.start)
    student.until(lambda: len(lab.checkpoints) > 1, 60)
    newest = board.priors
    lab.age.setFocus()
    student.press("Home")
    student.sees("Play it after 0 games")
    assert board.priors != newest
    assert sum(board.priors.values()) == pytest.approx(1, abs=1e-3)
    student.click(board.grid.cells[4])
    assert sorted(board.position.replace(" ", "")) == ["O", "X"]
    assert set(board.priors) == set(open_squares(board.position))
    checkpoints = lab.checkpoints
    student.leave()
    assert open_lab(new_student()).checkpoints == checkpoints[-1:]


def test_the_end_of_training_is_announced_and_saved(student, monkeypatch):
    job = "tests.games.tic_tac_toe.test_training_lab:from_sample"
    monkeypatch.setattr(training, "in_background", lambda *_: in_background(job))
    lab = open_lab(student)
    student.click(lab.start)
    student.sees("It has stopped losing!")
    student.until(lambda: stored.read(locate() / FILE) == stored.read(SAMPLE / FILE))
    student.click("Ways to beat it")
    assert lab.chart.canvas.lines[0].points[-1][1] == 0


def test_a_saved_network_plays_and_survives_a_training_that_is_stopped(new_student):
    shutil.copytree(SAMPLE, locate())
    student = new_student()
    lab = open_lab(student)
    board = lab.sparring
    student.sees("nobody can beat it")
    student.click("It starts")
    while moves := open_squares(board.position):
        student.click(board.grid.cells[moves[0]])
    assert not line_of(board.position, "O")
    student.click("Train a new one")
    student.click("Stop")
    student.sees("nobody can beat it")
    student.click("Train a new one")
    student.until(lambda: lab.checkpoints, 60)
    student.click("Stop")
    student.click("Bring back")
    student.leave()
    assert stored.read(locate() / FILE) == stored.read(SAMPLE / FILE)


@pytest.mark.parametrize("damage", [{"weights": "abcd"}, {"curve": [[1, "two", 3, 4]]}])
def test_a_damaged_network_is_reported_and_left_alone(new_student, damage):
    shutil.copytree(SAMPLE, locate())
    data = stored.read(SAMPLE / FILE) | damage
    stored.write(locate() / FILE, data)
    student = new_student()
    open_lab(student)
    student.sees("Your saved network cannot be opened.")
    student.leave()
    assert stored.read(locate() / FILE) == data
