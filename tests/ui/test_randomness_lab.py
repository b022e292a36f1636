import pytest

from desktop_app.analysis.randomness import REPEATS, TOTALS
from desktop_app.match.live.seat import PERSON

TITLE = "How random am I?"


@pytest.fixture
def student(student):
    student.click(student.window.home.cards["rps"])
    return student


def lab_of(student):
    return student.page.labs.open("randomness")


def counts(lab, topic=TOTALS):
    return [each.count for each in lab.view.bars[topic].findings]


def test_the_empty_lab_leads_to_playing_and_then_names_the_habit(student):
    student.click(TITLE)
    student.sees("Can you be random?")
    student.click("Play now")
    student.play_rps("RPS" * 2)
    student.click(TITLE)
    student.sees("You, 6 rounds: too soon to tell")
    student.click("Play more")
    student.play_rps("RPS" * 8)
    student.click(TITLE)
    student.sees("You, 30 rounds: not random!")
    student.sees("stepping up too often: 29 times out of 29")
    student.sees("36% rock, 33% paper, 32% scissors")
    bars = lab_of(student).view.bars
    assert bars[TOTALS].accessibleName() == "Totals: Could be luck"
    assert "Step up: 29 of 29" in bars[REPEATS].accessibleDescription()


def test_all_matches_include_the_one_on_the_board_once(student):
    student.play_rps("RRP")
    student.pick(student.page.seat_bar.seats[1], "Counter")
    student.play_rps("SS")
    lab = lab_of(student)
    student.pick(lab.chooser.who, "You, all")
    student.sees("You, 5 rounds")
    assert counts(lab) == [2, 1, 2]


def test_a_seat_is_followed_as_it_plays_and_play_now_seats_the_student(student):
    student.seat("In turn", "Always rock")
    lab = lab_of(student)
    student.pick(lab.chooser.who, "Always rock, this match")
    student.sees("No rounds yet")
    student.page.model.do(lambda match: match.play(40))
    student.sees("Always rock, 40 rounds: not random!")
    student.pick(lab.chooser.who, "You, this match")
    student.click("Play now")
    assert PERSON in student.match.seats
    assert student.page.board.isVisible()


def test_the_report_opens_on_whoever_has_just_played(student):
    student.click(TITLE)
    student.click("Play now")
    student.seat("In turn", "Always rock")
    student.page.model.do(lambda match: match.play(40))
    student.until(lambda: len(student.match.record.results) == 40)
    student.click(TITLE)
    student.sees("In turn, 40 rounds: not random!")
    student.page.labs.open("ladder")
    student.click("Play it yourself")
    student.play_rps("RPS")
    student.click(TITLE)
    student.sees("You, 3 rounds")
    assert lab_of(student).chooser.who.accessibleName() == "Who to test: You, this match"


def test_a_seat_counts_only_the_rounds_of_whoever_has_it_now(student):
    student.play_rps("RRR")
    student.paste_code("def choose_move(theirs, mine):\n    return 'S'\n")
    student.press("F5")
    student.sees("Your code is playing")
    student.play_rps("PP")
    lab = lab_of(student)
    assert counts(lab) == [3, 2, 0]
    student.pick(lab.chooser.who, "Your code, this match")
    assert counts(lab) == [0, 0, 2]


def test_a_built_in_bot_plays_apart_from_the_board(student):
    lab = lab_of(student)
    student.pick(lab.chooser.who, "In turn")
    student.sees("In turn, 300 rounds: not random!")
    student.pick(lab.chooser.length, "30 rounds")
    student.pick(lab.chooser.against, "Counter")
    student.sees("In turn, 30 rounds")
    assert counts(lab) == [10, 10, 10]
    assert not student.match.record.results
    student.page.labs.play()
    student.play_rps("R")
    student.click(TITLE)
    student.sees("You, 1 round:")


def test_code_that_crashes_is_explained_and_its_rounds_are_kept(student):
    student.paste_code("def choose_move(theirs, mine):\n    return ('P' * 40)[len(mine)]\n")
    lab = lab_of(student)
    student.pick(lab.chooser.who, "The code")
    student.sees("Your code stopped in round 41.")
    assert lab.outcome.detail.text().startswith("Line 2")
    assert counts(lab) == [0, 40, 0]
    student.click("Show me")
    student.paste_code("def choose_move(theirs, mine)\n")
    student.click("Again")
    student.sees("Your code went wrong as it loaded.")
    assert not lab.view.isVisible()


def test_slow_code_can_be_stopped(student):
    student.paste_code(
        "def choose_move(theirs, mine):\n    sum(range(1_000_000))\n    return 'R'\n"
    )
    lab = lab_of(student)
    student.pick(lab.chooser.who, "The code")
    student.sees("Playing… 1%")
    student.click("Stop")
    assert 0 < lab.view.report.rounds < 300
    assert not lab.work.isVisible()


def test_the_group_of_six_comes_and_goes(student):
    lab = lab_of(student)
    student.pick(lab.chooser.who, "A group of six")
    assert lab.group.isVisible()
    student.pick(lab.chooser.who, "You, this match")
    assert lab.group is None
    student.sees("Can you be random?")


def test_pennies_has_no_draws_and_no_study(student):
    student.window.open_game("pennies")
    lab = lab_of(student)
    student.click("Test a bot first")
    student.sees("300 rounds: not random!")
    assert list(lab.view.bars) == ["totals", "repeats", "win", "loss"]
    assert "Zhejiang" not in student.reads()
