import pytest
from PySide6.QtWidgets import QLabel, QWidget

from desktop_app.ui.controls import STRETCH, Notice, column, scrolling
from desktop_app.ui.lesson.marks import MarksView
from tests.ui.student import settle
from tests.ui.test_lesson_pane import open_challenge

LONG = "If you look, your star will say so, to you and your teacher. It opens in a new file. " * 2


def clipped(widget):
    labels = [each for each in widget.findChildren(QLabel) if each.isVisible() and each.wordWrap()]
    assert labels
    return [each.text() for each in labels if each.height() < each.heightForWidth(each.width())]


@pytest.mark.parametrize("holder", [Notice, MarksView])
def test_a_notice_is_as_tall_as_its_words_at_any_width(qtbot, holder):
    part, page = holder(), QWidget()
    page.setLayout(column(part, STRETCH))
    qtbot.addWidget(area := scrolling(page))
    area.show()
    notice = getattr(part, "notice", part)
    notice.say("info", "See our answer?", LONG, [("Show it", print)])
    for width in (900, 200, 310, 600):
        area.resize(width, 700)
        settle()
        assert not clipped(area)
        assert notice.height() == notice.heightForWidth(notice.width())


def test_the_warning_about_the_answer_can_be_read(student):
    open_challenge(student, "best-reply")
    student.click("Answer")
    settle()
    assert not clipped(student.window)
