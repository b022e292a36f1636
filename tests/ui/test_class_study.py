import csv
import shutil

import pytest
from PySide6.QtWidgets import QFileDialog

from desktop_app.workspace.csv_writer import local_separators
from tests.classroom.played import at_random, hand_in, match
from tests.ui.test_class_tab import open_class
from tests.ui.test_hand_in import say_who, send


@pytest.fixture
def drop(tmp_path):
    (tmp_path / "drop").mkdir()
    return tmp_path / "drop"


def open_study(teacher, drop):
    tab = open_class(teacher, drop)
    teacher.click("How random are we?")
    return tab.studies["rps"]


def test_the_report_grows_as_hand_ins_arrive_and_each_student_is_a_click_away(student, drop):
    view = open_study(student, drop)
    student.sees("No hand-ins for this game yet")
    assert not view.save.isEnabled()
    hand_in(drop, 3)
    student.sees("1 handed in, but with no rounds played by hand")
    hand_in(drop, 1, match("R" * 60, at_random(1, 60)), nickname="<b>Rocky")
    hand_in(drop, 2, match(at_random(2, 40), at_random(3, 40)), code="def broken(:\n")
    student.sees("The whole class, 100 rounds: not random!")
    assert view.headline.text.endswith("2 students, 100 rounds")
    for words in (
        "1 of 2",
        "one or two would be flagged by luck",
        "1 more handed in no",
        "Zhejiang",
    ):
        assert words in student.reads()
    student.click(
        view.table.viewport(), view.table.visualItemRect(view.table.topLevelItem(1)).center()
    )
    student.sees("Rocky, 60 rounds: not random!")
    student.press("Down")
    student.sees("40 rounds: no habit found")
    hand_in(drop, 4, match("RP", "SS"))
    student.until(lambda: view.headline.text.endswith("3 students, 102 rounds"))
    assert "40 rounds: no habit found" in student.reads()
    shutil.rmtree(drop)
    student.until(view.away.isVisible)
    assert view.study.pooled.rounds == 102
    student.press("Esc")
    student.until(student.window.pages["class"].collect.isVisible)


def test_hand_play_with_the_untouched_starter_bot_counts(student, drop):
    student.click(student.window.home.cards["rps"])
    student.play_rps("RRPS")
    student.click("Hand in")
    say_who(student, "12", "Brave Otter")
    student.page.choose_folder(drop)
    send(student)
    student.sees("Handed in")
    student.window.open_class()
    tab = student.window.pages["class"]
    tab.collect.open_place(drop)
    student.click("I understand")
    student.click("How random are we?")
    student.sees("The whole class, 4 rounds: too soon to tell")
    assert [each.count for each in tab.studies["rps"].study.pooled.about("totals")] == [2, 1, 1]


def test_each_game_has_its_own_study_and_a_board_game_none(student, drop):
    hand_in(drop, 1, match("RRR", "SSS"))
    hand_in(drop, 1, match("HT" * 25, at_random(1, 50, "HT")), game="pennies")
    open_study(student, drop)
    student.sees("The whole class, 3 rounds")
    student.click("Hand-ins")
    collect = student.window.pages["class"].collect
    student.pick(collect.game, "Matching")
    student.click("How random are we?")
    student.sees("The whole class, 50 rounds: not random!")
    student.click("Hand-ins")
    student.pick(collect.game, "Tic")
    assert not collect.study.isVisible()


def test_saving_as_csv_and_a_save_that_fails(student, drop, tmp_path, monkeypatch):
    hand_in(drop, 1, match("R" * 30, "S" * 30))
    open_study(student, drop)
    student.sees("30 rounds")
    places = iter([tmp_path / "gone" / "study", tmp_path / "study"])
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(next(places)), ""))
    student.click("Save as CSV")
    student.sees("could not be saved")
    student.click("Save as CSV")
    student.sees("Saved as")
    with (tmp_path / "study.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file, delimiter=local_separators()[0]))
    assert rows[1][:7] == ["The whole class", "1", "30", "Totals", "Rock", "30", "30"]


def test_the_study_says_why_it_is_empty_until_the_note_has_been_read(student, drop):
    hand_in(drop, 1, match("RRR", "SSS"))
    student.click("Run a tournament")
    student.window.pages["class"].collect.open_place(drop)
    student.click("How random are we?")
    student.sees("First read the note")
    student.click("Hand-ins")
    student.click("I understand")
    student.click("How random are we?")
    student.sees("The whole class, 3 rounds")
