import psutil
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from desktop_app.sandbox.background import in_background
from desktop_app.ui.long_work import LongWork

JOBS = "tests.sandbox.background_jobs"


@pytest.fixture
def work(qtbot):
    widget = LongWork()
    qtbot.addWidget(widget)
    yield widget
    widget.stop()


def click(qtbot, work, words):
    [button] = [each for each in work.findChildren(QPushButton) if each.text() == words]
    assert button.isVisible()
    qtbot.mouseClick(button, Qt.MouseButton.LeftButton)


def test_news_is_passed_on_once_and_stop_ends_the_process(qtbot, work):
    heard = []
    work.news.connect(heard.append)
    work.start(in_background(f"{JOBS}:stuck"), "{progress:.0%} done")
    qtbot.waitUntil(lambda: bool(heard), timeout=30_000)
    for _ in range(3):
        with qtbot.waitSignal(work.progressed):
            pass
    [news] = heard
    with qtbot.waitSignal(work.stopped):
        click(qtbot, work, "Stop")
    qtbot.waitUntil(lambda: not psutil.pid_exists(news["pid"]), timeout=30_000)
    assert not work.isVisible()


def test_a_problem_is_shown_in_place_until_the_next_work(qtbot, work):
    with qtbot.waitSignal(work.stopped, timeout=30_000), qtbot.assertNotEmitted(work.finished):
        work.start(in_background(f"{JOBS}:failing", "problem"), "Working")
    assert work.trouble.isVisible()
    assert "The book is missing." in work.trouble.headline.text()
    click(qtbot, work, "OK")
    assert not work.isVisible()
    with qtbot.waitSignal(work.finished):
        work.start((share for share in [0.5]), "Working")
        assert not work.trouble.isVisible()
