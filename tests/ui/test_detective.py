import pytest
from PySide6.QtWidgets import QWidget

from desktop_app.ui.labs.detective import lab as detective


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(detective, "fresh_seed", iter(range(1, 100)).__next__)


def open_case(student, game="nil"):
    student.window.open_game(game)
    lab = student.page.labs.open("detective")
    lab.seconds = 0
    return lab


def watched(student, lab):
    student.until(lambda: not lab.work.working)
    return [len(suspect.evidence.scores) for suspect in lab.case.suspects]


@pytest.mark.parametrize("game", ["nil", "monty-hall"])
def test_a_case_is_proved_and_its_record_outlasts_the_window(new_student, game):
    student = new_student()
    lab = open_case(student, game)
    student.click(lab.batches[100])
    student.click("Watch all three")
    student.click("Watch all three")
    assert watched(student, lab) == [200] * 3
    student.click(max(lab.cards, key=lambda card: card.mugshot.record.split()[1].zfill(3)).accuse)
    student.sees("Case closed in 600 games!")
    student.click("Next case")
    assert lab.case.games == 0
    student.leave()
    student = new_student()
    open_case(student, game)
    student.sees("Your record: 600 games.")


def test_a_guess_is_no_proof_and_a_wrong_one_names_the_culprit(student):
    lab = open_case(student)
    student.click(lab.cards[lab.case.culprit].accuse)
    student.sees("but you had no proof")
    student.click("Next case")
    assert "record" not in student.reads()
    student.click(lab.cards[lab.case.culprit - 1].accuse)
    student.sees(f"played fair! It was {lab.cards[lab.case.culprit].mugshot.name}.")


def test_the_keyboard_is_enough_and_quick_presses_all_count(student):
    lab = open_case(student)
    lab.seconds = 0.3
    student.type("13a")
    assert watched(student, lab) == [20, 10, 20]
    student.press("Tab")
    student.press("Return")
    student.sees("peeked in about")
    student.press("Return")
    assert (lab.revealed, lab.case.games) == (False, 0)


@pytest.mark.parametrize("way_out", ["Stop", "Play", "Accuse", "Harder"])
def test_games_not_yet_watched_are_dropped(student, way_out):
    lab = open_case(student)
    lab.seconds = 1000
    student.click("Watch all three")
    student.until(lambda: lab.case.games)
    student.click(way_out)
    assert not lab.work.working
    student.click("Detective")
    lab.seconds, before = 0, lab.case.games
    student.click(lab.cards[0].watch)
    assert sum(watched(student, lab)) == before + 10


def test_only_the_scores_reach_the_screen(student):
    lab = open_case(student)
    student.click("Watch all three")
    watched(student, lab)

    def on_show(culprit, peeks):
        lab.case.culprit, lab.case.peeks = culprit, peeks
        student.click("Play")
        student.click("Detective")
        words = [(each.toolTip(), each.accessibleName()) for each in lab.findChildren(QWidget)]
        return student.reads(), words, lab.grab().toImage()

    assert on_show(0, 0.6) == on_show(1, 0.7) == on_show(2, 0.8)
