"""Killing the app in the middle of a save, again and again, and seeing what the next start has."""

import json
import os
import re
import subprocess
import sys
import threading
from itertools import pairwise
from pathlib import Path
from random import Random
from time import monotonic, sleep

import psutil

from desktop_app.workspace.disk import UNFINISHED
from tests.paths import ROOT

MOST_LOST = 1.0  # Seconds.


def work():
    """Type, play and answer without end, and say how far each has got. This is what is killed."""
    from PySide6.QtWidgets import QApplication

    from desktop_app.ui.progress import Progress
    from tests.ui.student import Student

    app = QApplication([])
    student = Student()
    student.window.open_game("rps")
    student.select_code()
    student.press("Ctrl+End")
    progress = Progress(student.window.storage)

    def tell():
        lines = re.findall(r"^# (\d+)\.$", student.page.code.source().text, re.MULTILINE)
        assert lines == [str(n + 1) for n in range(len(lines))], "a line is missing"
        answer = int(progress.answer("soak", "count") or 0)
        done = {"code": len(lines), "match": len(student.match.record.results), "answer": answer}
        print(json.dumps([monotonic(), done]), flush=True)
        return done

    while done := tell():
        student.click(student.page.code.editor.viewport())
        student.press("Ctrl+End")
        app.clipboard().setText(f"\n# {done['code'] + 1}.")
        student.press("Ctrl+V")
        progress.give_answer("soak", "count", str(done["answer"] + 1))
        student.play_rps("R")


def _unfinished(workspace):
    folders = (workspace, workspace / "rps", workspace / "matches")
    return {path for folder in folders for path in folder.glob(f"*{UNFINISHED}")}


def _one_life(workspace, seconds):
    """What it reported, when it died, whether a save was half done, and what outlived it."""
    command = [sys.executable, "-c", f"from {__name__} import work; work()"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as app:
        lines = [app.stdout.readline()]
        assert lines[0], "it did not start"
        reader = threading.Thread(target=lambda: lines.extend(app.stdout))
        reader.start()
        sleep(seconds)
        children, old = psutil.Process(app.pid).children(recursive=True), _unfinished(workspace)
        deadline = monotonic() + 3
        while not _unfinished(workspace) - old and monotonic() < deadline:
            pass
        assert app.poll() is None, "it ended by itself"
        app.kill()
        died = monotonic()
        reader.join()
    _, left = psutil.wait_procs(children, timeout=5)
    left = [each for each in left if each.status() != psutil.STATUS_ZOMBIE]
    reports = [json.loads(line) for line in lines if line.endswith("\n")]
    return reports, died, bool(_unfinished(workspace) - old), len(left)


def run(seed=1, count=100):
    rng, workspace = Random(seed), Path(os.environ["OUTWIT_WORKSPACE"])
    lives = [_one_life(workspace, rng.uniform(0.2, 2.5)) for _ in range(count + 1)]
    oldest = dict.fromkeys(("code", "match", "answer"), 0.0)
    for (reports, died, *_), (later, *_) in pairwise(lives):
        for kind, found in later[0][1].items():
            lost = [died - when for when, done in reports if done[kind] > found]
            oldest[kind] = max([oldest[kind], *lost])
    harmed = [path.name for path in workspace.rglob("*") if _is_a_sign_of_harm(path.name)]
    left = sum(life[3] for life in lives)
    print(f"{count} kills, of which {sum(life[2] for life in lives[:-1])} cut a write short")
    print(*(f"oldest {kind} lost: {age:.2f} s" for kind, age in oldest.items()), sep="\n")
    print(f"work done: {lives[-1][0][-1][1]}; damaged files: {harmed}; processes left: {left}")
    return max(oldest.values()) <= MOST_LOST and not harmed and not left


def _is_a_sign_of_harm(name):
    return any(sign in name for sign in (".damaged", "-unreadable-", "my_bot_2"))
