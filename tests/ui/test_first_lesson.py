"""The product's main job, from the first click to finding the code again after a kill."""

import subprocess
import sys

import psutil

from tests.paths import ROOT


def test_play_write_break_kill_and_come_back(new_student, qtbot):
    script = (
        "from PySide6.QtWidgets import QApplication; app = QApplication([])\n"
        "from tests.ui.student import Student\n"
        "from tests.ui.journeys import play_write_and_break\n"
        "student = Student(); play_write_and_break(student); student.until_saved()\n"
        "print('ready', flush=True); student.wait(60)"
    )
    root = ROOT
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, cwd=root) as app:
        assert app.stdout.readline().strip() == b"ready"
        children = psutil.Process(app.pid).children(recursive=True)
        app.kill()
    assert children
    qtbot.waitUntil(lambda: not any(map(alive, children)), timeout=10_000)

    student = new_student()
    student.until(lambda: student.window.tabs.current == "rps")
    assert "while True:" in student.page.code.editor.toPlainText()
    assert student.page.code.isVisible()
    assert len(student.match.record.results) == 33
    student.sees("Your last working version is still playing.")
    student.play_rps("R")
    assert student.match.referee.state.played[1][-1] == "S"


def alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
