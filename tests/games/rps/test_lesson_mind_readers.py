"""What "Mind readers" claims is what the program does."""

from desktop_app import api
from desktop_app.analysis.luck import lucky_range
from desktop_app.student_lib.rps import beat, match
from tests.lessons.shipped import lesson_text

LESSON = lesson_text("rps", "mind-readers")


def test_only_a_mind_reader_gains_from_a_weak_bot():
    def won(name):
        return match(api.player("rps", name, 1), api.player("rps", "switch-a-lot", 2), 1000)[0]

    low, high = lucky_range(1000, 1 / 3)
    assert low <= won("random") <= high < won("iocaine")


def test_three_bluffs_go_round():
    levels = [beat("R")]
    for _ in range(3):
        levels.append(beat(beat(levels[-1])))
    assert levels == ["P", "R", "S", "P"]
    assert "Guess: paper. Bluff: rock. Double bluff: scissors." in LESSON
