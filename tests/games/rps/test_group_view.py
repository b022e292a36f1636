import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop_app.games.rps.ui.group import GroupView
from desktop_app.ui.closing import close_tree


@pytest.fixture
def view(student):
    view = GroupView(seed=1)
    view.resize(480, 540)
    view.show()
    yield view
    close_tree(view)
    view.deleteLater()


def shares(bars, title):
    return [bar.share for bar in bars.clusters[title]]


def test_the_slider_moves_the_habit_and_leaves_the_totals_even(view):
    for key, stays in ((Qt.Key.Key_End, 1), (Qt.Key.Key_Home, 1 / 3)):
        QTest.keyClick(view.strength, key)
        assert shares(view.steps, "After a win")[0] == pytest.approx(stays, abs=0.06)
        assert shares(view.totals, "All their moves") == pytest.approx([1 / 3] * 3, abs=0.05)
    assert "With no habit" in view.verdict.text()
    assert view.width() == 480


def test_watching_counts_round_by_round_and_ends_on_the_same_figures(student, view):
    whole = view.steps.clusters
    student.click(view.watch)
    assert view.shown == 1
    student.until(lambda: view.shown > 1)
    student.click(view.watch)
    assert (view.shown, view.steps.clusters) == (300, whole)
