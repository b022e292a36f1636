"""The editor holds the file that the step on show is about."""

from pathlib import Path

import pytest

from desktop_app.blocks.model import Program
from desktop_app.core.resources import game_resource
from desktop_app.workspace.folder import locate
from tests.ui.test_lesson_pane import begin

LESSON = """# Files
game: rps
## Words
Read.
## Blocks
@blocks counter
Look.
## Counter
@code counter_bot.py
@players you against code
Look.
## More on Counter
Change it.
## Predictor
@code predictor_bot.py
@players you against code
Look.
## Closed
@code off
Play.
## Mine
@code my_bot.py
Write.
"""
FILES = [None, "counter.blocks", "counter_bot.py", "counter_bot.py", "predictor_bot.py", None]
MINE = "def choose_move(theirs, mine):\n    return 'P'  # mine\n"


@pytest.fixture
def pane(new_student, request):
    (locate() / "lessons").mkdir(parents=True)
    (locate() / "lessons" / "files.md").write_text(LESSON)
    return begin(request.getfixturevalue("student"), "own/files")


def on_show(student):
    editors = student.page.editors
    return editors.shown and Path(editors.front.source().name).name


def test_back_shows_each_steps_file_and_keeps_the_match(pane, student):
    for file in FILES:
        assert on_show(student) == file
        student.click(pane.next)
    match = student.match
    for file in reversed(FILES):
        student.click(pane.back)
        assert (on_show(student), student.match) == (file, match)


def test_a_jump_shows_the_file_that_an_earlier_step_opened(pane, student):
    student.pick(pane.steps, "5.")
    student.pick(pane.steps, "4.")
    assert on_show(student) == "counter_bot.py"


@pytest.mark.parametrize("step", ["3.", "4."])
def test_set_up_again_offers_the_steps_code_and_keeps_the_students(pane, student, step):
    student.pick(pane.steps, "3.")
    student.pick(pane.steps, step)
    student.click("Set up again")
    assert pane.notice.isHidden(), "there is nothing to offer while the code is unchanged"
    student.paste_code(MINE)
    student.click("Set up again")
    assert student.page.code.source().text == MINE
    student.click("Get the lesson's code")
    student.sees("counter_bot_mine.py")
    original = game_resource("rps", "starters", "counter_bot.py").read_text("utf-8")
    assert (on_show(student), student.page.code.source().text) == ("counter_bot.py", original)
    assert student.match.live_seats[1].newest.text == original
    student.leave()
    assert (locate() / "rps" / "counter_bot_mine.py").read_text("utf-8") == MINE
    assert (locate() / "rps" / "counter_bot.py").read_text("utf-8") == original


def test_the_offer_replaces_no_other_file(pane, student):
    student.pick(pane.steps, "3.")
    student.paste_code(MINE)
    student.click("Set up again")
    student.pick(student.page.code.file_button, "my_bot.py")
    student.paste_code(MINE + "# other\n")
    student.click("Get the lesson's code")
    assert on_show(student) == "counter_bot.py"
    assert student.page.code.source_of(str(locate() / "rps" / "my_bot.py")).text.endswith("other\n")


def test_blocks_are_offered_again_too(pane, student):
    student.click(pane.next)
    blocks = student.page.editors.blocks
    original = blocks.program()
    blocks.editor.replace_program(Program())
    blocks.editor.edited.emit(Program())
    student.click("Set up again")
    student.click("Get the lesson's code")
    student.sees("counter_mine.blocks")
    assert blocks.program() == original
