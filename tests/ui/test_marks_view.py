from itertools import islice

import psutil
import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QPushButton, QWidget

from desktop_app.core.catalogue import GAMES
from desktop_app.core.student_code import Limits, Source
from desktop_app.lessons.challenges import find
from desktop_app.lessons.challenges.marking import cases_for
from desktop_app.ui.boards.sketch import sketch_of
from desktop_app.ui.controls import STRETCH, column, scrolling
from desktop_app.ui.drawing import Brush
from desktop_app.ui.lesson.marks import CaseRow, MarksView
from tests.ui.student import settle

ENDLESS = Source("mine.py", "while True: pass")


@pytest.fixture
def view(qtbot):
    view, content = MarksView(), QWidget()
    content.setLayout(column(view, STRETCH))
    area = scrolling(content)
    qtbot.addWidget(area)
    area.resize(270, 400)
    area.show()
    yield view
    view.stop()


def check(qtbot, view, challenge, text, name="mine.py"):
    with qtbot.waitSignal(view.marked, timeout=60_000) as signal:
        view.check(find(challenge), Source(name, text), Limits())
    settle()
    return signal.args


def rows(view):
    shown = [row for row in view.findChildren(CaseRow) if row.isVisible()]
    return sorted(shown, key=lambda row: row.y())


def test_a_right_answer_replaces_the_marks_of_a_wrong_one(qtbot, view):
    best = find("best-reply")
    check(qtbot, view, best.id, best.starter)
    challenge, marks = check(qtbot, view, best.id, best.answer)
    assert (challenge, marks.met) == (best, True)
    assert view.notice.headline.text() == "All 300 tests pass"
    assert [row.case for row in rows(view)] == marks.rows


def test_failures_come_first_and_say_so(qtbot, view):
    check(qtbot, view, "stop-the-fork", find("stop-the-fork").starter)
    assert [row.accessibleName()[:6] for row in rows(view)] == ["Failed"] * 4 + ["Passed"] * 3


@pytest.mark.parametrize(("name", "has_line"), [("mine.py", True), ("mine.blocks", False)])
def test_a_fault_names_its_line_unless_it_is_in_blocks(qtbot, view, name, has_line):
    _, marks = check(qtbot, view, "judge", "input()\n1 / 0", name)
    assert view.notice.detail.text() == "Line 2: " * has_line + marks.problems[0].message


def test_long_answers_wrap_inside_a_narrow_column(qtbot, view):
    check(qtbot, view, "judge", "input(); input(); print('ok')")
    short = rows(view)[0].height()
    check(qtbot, view, "judge", "input(); input(); print('<b>' + 'W' * 200)")
    assert view.width() <= 270
    assert rows(view)[0].height() > 2 * short
    assert rows(view)[-1].geometry().bottom() < view.height()


def test_stop_ends_the_child_and_gives_no_marks(qtbot, view):
    before = set(psutil.Process().children())
    with qtbot.assertNotEmitted(view.marked):
        view.check(find("best-reply"), ENDLESS, Limits(load_seconds=600))
        qtbot.waitUntil(lambda: bool(set(psutil.Process().children()) - before))
        qtbot.mouseClick(view.findChild(QPushButton), Qt.MouseButton.LeftButton)
        qtbot.waitUntil(lambda: set(psutil.Process().children()) <= before)
    assert view.marks is None


def test_clear_leaves_nothing(qtbot, view):
    check(qtbot, view, "judge", "")
    view.clear()
    assert not rows(view)
    assert not view.notice.isVisible()


@pytest.mark.parametrize("id", ["stop-the-fork", "two-moves-ahead"])
def test_a_game_whose_tests_hold_boards_can_draw_them(qapp, id):
    challenge, pictures = find(id), []
    for case in islice(cases_for(challenge).cases(), 2):
        pictures.append(QImage(120, 120, QImage.Format.Format_RGB32))
        pictures[-1].fill(0)
        with Brush(pictures[-1]) as brush:
            sketch_of(GAMES[challenge.game]).paint(brush, QRectF(0, 0, 120, 120), case.board)
    assert pictures[0] != pictures[1]
