import shutil

from desktop_app.analysis.ladder import ladder_of
from desktop_app.games.rps.entry import ENTRY as RPS
from desktop_app.games.rps.ui.ladder import HINTS
from desktop_app.lessons.challenges import CHALLENGES
from desktop_app.match.live.seat import PERSON, Who
from desktop_app.workspace.folder import locate
from tests.paths import SAMPLES
from tests.ui.student import settle

PAPER = "def choose_move(theirs, mine):\n    return 'P'\n"


def open_ladder(student, code=None):
    student.window.open_game("rps")
    if code:
        student.paste_code(code)
    return student.page.labs.open("ladder")


def test_every_rung_has_a_hint():
    assert set(ladder_of(RPS)) <= set(HINTS)


def test_a_bot_climbs_gets_a_hint_and_its_best_is_kept(new_student):
    student = new_student()
    lab = open_ladder(student, PAPER)
    student.click("Climb")
    student.sees("A new best: 1 of 9! Next to beat: In turn.")
    student.sees("It needs 551, as repeated matches count for less")
    assert "174" not in student.reads()
    student.sees("Hint: Its last move tells you")
    assert lab.picture.reached == 1
    student.paste_code(PAPER.replace("'P'", "'S'"))
    student.sees("You have changed my_bot.py")
    student.click("Climb again")
    student.sees("lost 2,000 more rounds than it won")
    student.leave()
    assert open_ladder(new_student()).heading.text == "Your best: 1 of 9 rungs"


def test_a_rung_that_was_mostly_drawn_says_so(new_student):
    student = new_student()
    open_ladder(student, PAPER.replace("'P'", "'R'"))
    student.click("Climb")
    student.sees("2,000 of the 2,000 rounds were draws. Your bot finished level.")


def test_stored_progress_opens_at_the_next_rung_which_can_be_played_or_watched(new_student):
    shutil.copytree(SAMPLES / "progress-ladder-1", locate())
    student = new_student()
    lab = open_ladder(student)
    assert lab.heading.text == "Your best: 3 of 9 rungs"
    student.click("Play it yourself")
    assert student.match.seats == [PERSON, Who("built-in", "win-stay-lose-shift")]
    student.play_rps("R")
    student.page.labs.open("ladder")
    student.click(lab.picture, lab.picture.row(5).center().toPoint())
    student.press("Down")
    student.click("Watch your bot")
    student.until(lambda: student.match.record.results)
    assert student.page.board.isVisible()
    assert student.match.seats == [
        Who("code", student.page.code.source().name),
        ("built-in", "counter"),
    ]


def test_a_fault_is_shown_at_its_line(student):
    lab = open_ladder(student, PAPER.replace("'P'", "'P' if len(mine) < 30 else papr"))
    student.click("Code")
    student.click("Climb")
    student.sees("It went wrong in round 31 against Always rock.")
    student.sees("Line 2:")
    assert lab.picture.faulted
    assert lab.faces.faulted


def test_a_climb_keeps_its_version_and_can_be_stopped(student):
    slow = PAPER.replace("return", "sum(range(500_000))\n    return")
    lab = open_ladder(student, slow)
    student.click("Climb")
    student.paste_code("oops")
    student.sees("You have changed my_bot.py")
    won = lab.climb.scores[0].won
    student.until(lambda: lab.climb.scores[0].won > won)
    student.click("Stop")
    student.sees("Stopped.")
    assert (lab.climb.fault, lab.climb.height) == (None, 0)


def test_a_block_bot_climbs_and_another_block_program_is_told_why_not(student):
    lab = open_ladder(student)
    student.page.editors.show_shipped("judge")
    student.click("Climb")
    student.sees("This block program is not a bot.")
    student.page.editors.show_shipped("counter_bot")
    student.click("Climb")
    student.sees("A new best")
    assert lab.climb.source.name.endswith(".blocks")


def test_it_fits_a_small_screen_beside_the_lesson_and_the_code(new_student):
    student = new_student(size=(1280, 680))
    lab = open_ladder(student, PAPER)
    student.click("Lesson")
    student.click("Climb")
    student.sees("Hint:")
    settle()
    assert lab.visibleRegion().boundingRect() == lab.rect()


def test_the_bot_climbs_while_a_challenges_file_is_open(student):
    open_ladder(student, PAPER)
    page, challenge = student.page, CHALLENGES["best-reply"]
    student.click("Lesson")
    student.click(page.lesson.view.cards[challenge.id])
    assert page.code.source().name.endswith(challenge.file_name)
    page.labs.open("ladder")
    student.click("Climb")
    student.sees("A new best: 1 of 9!")
