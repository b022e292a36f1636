"""The fixture that every test of the window runs under catches each kind of leak."""

import subprocess
import sys
from xml.etree import ElementTree

from tests.paths import ROOT

TESTS = """
import pytest, subprocess, sys, threading
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QGraphicsRectItem, QLabel, QWidget
from tests.ui import leaks
from tests.ui.fixtures import no_leaks
from tests.conftest import private_workspace

pytestmark = pytest.mark.usefixtures("no_leaks")
leaks.PATIENCE = 0.1
kept = []

def test_widget():
    kept.append(QLabel())

def test_widget_in_garbage():
    cycle = [QLabel()]
    cycle.append(cycle)
    del cycle
    litter = [[] for _ in range(100_000)]  # Enough to set off a collection.

def test_object():
    kept.append(QObject())

def test_graphics_item():
    kept.append(QGraphicsRectItem())

def test_timer(qapp):
    QTimer(qapp).start(5000)

def test_single_shot():
    QTimer.singleShot(6000, lambda: None)

def test_thread():
    threading.Thread(target=threading.Event().wait, name="idler", daemon=True).start()

def test_child():
    kept.append(subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE))

def test_tidy(qtbot):
    qtbot.addWidget(window := QWidget())
    kept.extend([window, QLabel(window)])
    QTimer(window).start(5000)
    QTimer.singleShot(5000, window, lambda: None)
"""
CAUGHT = {
    "test_widget": "widget with no owner: PySide6.QtWidgets.QLabel",
    "test_widget_in_garbage": "widget with no owner: PySide6.QtWidgets.QLabel",
    "test_object": "object with no owner: PySide6.QtCore.QObject",
    "test_graphics_item": "object with no owner: PySide6.QtWidgets.QGraphicsRectItem",
    "test_timer": "running timer of 5000 ms",
    "test_single_shot": "running timer of 6000 ms",
    "test_thread": "thread: idler",
    "test_child": "child process",
}


def test_each_leak_fails_the_test_that_made_it_and_no_other(tmp_path):
    (tmp_path / "test_leaky.py").write_text(TESTS)
    report, options = tmp_path / "report.xml", ["--rootdir", tmp_path, "--basetemp", tmp_path / "t"]
    subprocess.run(
        [
            sys.executable,
            "-m",
            "pytest",
            tmp_path / "test_leaky.py",
            "--junitxml",
            report,
            *options,
        ],
        cwd=ROOT,
        capture_output=True,
    )
    cases = ElementTree.parse(report).iter("testcase")
    complaints = {case.get("name"): "".join(case.itertext()).splitlines() for case in cases}
    assert complaints.pop("test_tidy") == []
    assert complaints.keys() == CAUGHT.keys()
    for name, (_, leak) in complaints.items():
        assert CAUGHT[name] in leak
