from functools import partial
from pathlib import Path

import pytest
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from desktop_app.sandbox.prestart import close_prestarted
from desktop_app.ui.closing import close_tree, save_on_close, stop_on_close
from desktop_app.ui.long_work import LongWork
from tests.platforms import child_pids


@pytest.fixture
def page(qtbot):
    qtbot.addWidget(page := QWidget())
    return page


def test_all_is_saved_before_anything_stops_newest_first_and_once(page):
    done, inner = [], QObject(QWidget(page))
    for name, owner in (("old", inner), ("page", page), ("new", inner)):
        save_on_close(owner, partial(done.append, f"save {name}"))
        stop_on_close(owner, partial(done.append, f"stop {name}"))
    close_tree(page)
    close_tree(page)
    assert done == ["save new", "save page", "save old", "stop new", "stop page", "stop old"]


def test_closing_a_part_leaves_the_rest_running(page):
    part, done = QWidget(page), []
    inside, outside = QTimer(part, interval=1000), QTimer(page, interval=1000)
    inside.start()
    outside.start()
    stop_on_close(page, partial(done.append, "page"))
    close_tree(part)
    assert (inside.isActive(), outside.isActive(), done) == (False, True, [])
    close_tree(page)


def test_a_failure_keeps_nothing_else_from_being_saved_or_stopped(page):
    done, timer = [], QTimer(page, interval=1000)
    timer.start()
    stop_on_close(page, partial(done.append, "stopped"))
    save_on_close(page, partial(done.append, "saved"))
    save_on_close(page, lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        close_tree(page)
    assert done == ["saved", "stopped"]
    assert not timer.isActive()


def test_work_that_saving_starts_is_stopped(page):
    work = LongWork()
    work.setParent(page)
    save_on_close(page, lambda: work.start((0.0 for _ in range(9)), "Working"))
    close_tree(page)
    assert not work.working


def test_no_child_outlives_its_tab_and_the_last_edit_is_saved(student):
    before, page = child_pids(), student.window.open_game("blackjack")
    student.paste_code("while True:\n    pass\n")
    student.press("F5")
    student.press("Ctrl+R")
    page.why.worker.warm()
    student.until(lambda: len(child_pids() - before) >= 3)
    file = Path(page.code.source().name)
    page.code.editor.insertPlainText("# last words")
    student.window.close_tab("blackjack")
    assert "# last words" in file.read_text(encoding="utf-8")
    close_prestarted()
    student.until(lambda: not child_pids() - before)
