"""What a lab gets from its frame, shown by one that adds as little as it can."""

import pytest

from desktop_app.analysis.trial_terms import MINE
from desktop_app.core.student_code import Problem, ProblemError
from desktop_app.ui.controls import column
from desktop_app.ui.labs.editor_bot import EditorBot
from desktop_app.ui.labs.lab import ExperimentLab
from desktop_app.ui.labs.player_menu import PlayerMenu
from desktop_app.ui.page import labs

ROCK = "def choose_move(theirs, mine):\n    return 'rock'\n"


class Counting(ExperimentLab):
    """Counts until `ending` is set, to a result or to an error."""

    def __init__(self, context):
        super().__init__(context, "Counting", start="Count", hint="Count up", key="G")
        self.players, self.bot = PlayerMenu("Who", self.model.entry), EditorBot(self)
        self.setLayout(column(self.header(self.players), self.work, self.outcome))
        self.bot.polled.connect(lambda: self.status.setText(self.bot.sentence()))
        self.count = self.drawn = self.running = 0
        self.ending = None

    def run(self):
        self.bot.take()
        self.begin(self.counting(), "Counted {progress}")

    def counting(self):
        self.running += 1
        try:
            while self.ending is None:
                self.count += 1
                yield self.count
        finally:
            self.running -= 1
        if isinstance(self.ending, Exception):
            raise self.ending
        return self.ending

    def redraw(self):
        self.drawn = self.count

    def on_finished(self, result):
        self.outcome.say("bad", "It went wrong.")
        self.bot.show_fault(result, "While counting.")

    def on_stopped(self):
        self.outcome.say("info", "Stopped counting.")


@pytest.fixture
def lab(student, monkeypatch):
    monkeypatch.setattr(labs, "_shared_lab", lambda key: Counting)
    student.window.open_game("rps")
    lab = student.page.labs.open("ladder")
    student.until(lab.isVisible)
    return lab


def test_its_key_starts_work_that_is_drawn_as_it_goes_and_stop_ends_it(student, lab):
    student.press("G")
    student.until(lambda: lab.drawn)
    lab.players.setFocus()
    student.click("Stop")
    student.sees("Stopped counting.")
    assert not lab.running
    assert lab.start.hasFocus()


def test_starting_again_drops_the_last_work_and_its_outcome(student, lab):
    student.click(lab.start)
    student.click("Stop")
    for _ in range(2):
        student.click(lab.start)
        student.until(lambda: lab.running)
    assert lab.running == 1
    assert not lab.outcome.isVisible()


def test_work_outlasts_a_visit_to_the_board_but_not_the_window(student, lab):
    student.click(lab.start)
    student.page.labs.play()
    count = lab.count
    student.until(lambda: lab.count > count)
    student.window.close()
    assert not lab.running


def test_work_that_fails_says_why(student, lab):
    lab.ending = ProblemError(Problem("The book is missing."))
    student.click(lab.start)
    student.sees("The book is missing.")


def test_a_fault_waits_for_the_student_and_goes_with_the_next_run(student, lab):
    student.paste_code(ROCK)
    student.click("Code")
    student.click(lab.start)
    student.page.labs.play()
    lab.ending = Problem("No such move.")
    student.until(lambda: not lab.work.working)
    assert not student.page.code.isVisible()
    student.page.labs.open("ladder")
    student.sees("No such move.")
    lab.ending = None
    student.click(lab.start)
    assert "No such move." not in student.reads()


def test_it_says_when_the_code_is_no_longer_what_was_tried(student, lab):
    student.sees("Your bot is ")
    student.click(lab.start)
    student.click("Stop")
    student.paste_code(ROCK)
    student.sees("The code has changed since this run.")


def test_choosing_the_same_player_again_is_a_pick_but_no_change(student, lab, qtbot):
    with qtbot.waitSignal(lab.players.picked), qtbot.assertNotEmitted(lab.players.changed):
        student.pick(lab.players, "Your bot")
    assert lab.players.value == MINE
    with qtbot.waitSignal(lab.players.changed):
        student.pick(lab.players, "Random")
    assert (lab.players.value, lab.players.accessibleName()) == ("random", "Who: Random")
