"""Every read and write of every stored file fails in turn, in the real window.

Nothing here lists the files or the accesses. A sitting is repeated on a copy of the same
workspace, and each time, for each file, the first access that has not failed yet is made to fail.
That goes on until none is left. A new kind of stored file needs only to be used in `sit`.
"""

import errno
import json
import shutil
from itertools import count

import pytest
from PySide6.QtWidgets import QPushButton

from desktop_app.games.dilemma.ui.table.edits import blank
from desktop_app.games.tic_tac_toe.ui import training
from desktop_app.games.trees.rules import Node
from desktop_app.ui.progress import Progress
from desktop_app.workspace import settings, stored
from desktop_app.workspace.folder import locate
from desktop_app.workspace.identity import Identity
from tests.faults import Faults
from tests.ui.saved_work import finished_training, table_called

pytestmark = pytest.mark.timeout(600)


def is_offer(button):
    return button.isVisible() and button.text().startswith("Carry on as")


def sit(student, mark):
    """Do some of every kind of work that is stored, with `mark` in it."""
    window, storage = student.window, student.window.storage
    for _ in range(3):  # A student is not changed while there is trouble.
        if not storage.student.who and any(map(is_offer, window.home.findChildren(QPushButton))):
            storage.flush()
            student.click("Carry on as")
    window.open_game("rps")
    student.play_rps("RP")
    student.paste_code(f"def next_move(mine, theirs):\n    return 'R'  # {mark} code\n")
    Progress(storage).give_answer("lesson", mark, f"{mark} answer")
    storage.remember(mark, f"{mark} preference")

    tables = window.open_game("dilemma").labs.front
    for table in (table_called(f"{mark} shelved table"), blank(), table_called(f"{mark} table")):
        tables.files.opened.emit(table)

    files = window.open_game("trees").labs.front.files
    for label in ("edited tree", "tree", "tree to be edited"):
        files.keep(Node("max", children=(Node("leaf", f"{mark} {label}."),)))
        if label != "tree to be edited":
            files.open_example("slot-machine")

    lab = window.open_game("tic-tac-toe").labs.open("training")
    lab.start.click()
    student.until(lambda: not lab.work.working)
    if not storage.student.who:
        window.register.name(Identity(len(mark), mark))


def facts_in(top):
    """What the files hold, wherever it is: each text, and each value or item under each key."""
    facts = set()
    for file in filter(lambda path: path.is_file(), top.rglob("*")):
        if file.suffix == ".py":
            facts.add(file.read_text(encoding="utf-8"))
        elif file.suffix == ".json":
            for key, value in (stored.read(file) or {}).items():
                items = value if isinstance(value, list) else [value]
                facts |= {json.dumps(it if isinstance(it, dict) else [key, it]) for it in items}
    return facts


@pytest.fixture
def classroom(new_student, monkeypatch, tmp_path):
    """A workspace full of work, and a way to sit at a fresh copy of it under a rule of faults."""
    workspace, original = locate(), tmp_path.with_name(f"{tmp_path.name}-original")
    faults, sittings = Faults(monkeypatch, tmp_path), count(1000)
    monkeypatch.setattr(training, "in_background", lambda *_: finished_training(next(sittings)))

    (tmp_path / "settings.toml").write_text("move_seconds = 2")
    monkeypatch.setattr(settings, "settings_file", lambda: tmp_path / "settings.toml")

    def model(mark, rule=None):
        faults.rule = rule
        student = new_student()
        sit(student, mark)
        student.leave()
        faults.rule = None

    model("old")
    shutil.copytree(tmp_path, original)
    before = facts_in(workspace)

    def sit_with(rule):
        shutil.rmtree(tmp_path)
        shutil.copytree(original, tmp_path)
        model("new", rule)
        if any(tmp_path.rglob("rescue/**/*.json")):
            student = new_student()
            student.window.open_game("rps")
            student.leave()
        return facts_in(workspace)

    # Some things, such as the time when the student was last seen, are meant to be replaced.
    lasting = before & sit_with(None)
    kinds = ("code", "answer", "preference", "shelved table", "table", "tree.", "edited tree")
    for kind in kinds:
        assert any(f"old {kind}" in fact for fact in lasting), kind
    assert json.dumps(["curve", [1000, 0, 0, 0]]) in lasting

    def losses(rule):
        after = sit_with(rule)
        new = [f"new {kind}" for kind in kinds]
        return sorted(lasting - after) + [k for k in new if not any(k in each for each in after)]

    return losses


def in_turn(losses, code, wanted):
    """Fail each wanted access once. Returns them all."""
    failed = set()
    while True:
        now = {}

        def rule(access, now=now):
            kind = access.kind
            if wanted(access) and kind not in failed and access.file not in now:
                failed.add(now.setdefault(access.file, kind))
                return code
            return None

        lost = losses(rule)
        assert not lost, "\n".join(map(str, now.values()))
        if not now:
            return failed


def test_no_failure_of_any_read_or_write_loses_anything(classroom):
    failed = in_turn(classroom, errno.EIO, lambda _: True)
    for file in ("student.json", "progress.json", "matches/rps.json", "rps/my_bot.py"):
        calls = {each.call for each in failed if each.file.endswith(file)}
        assert calls >= {"read", "write", "fsync", "replace"}, file


def test_no_file_that_seems_missing_for_a_moment_is_lost(classroom):
    """Windows says that a file is missing when its share is."""
    assert in_turn(classroom, errno.ENOENT, lambda access: access.call == "read")


def test_nothing_is_lost_in_a_sitting_with_no_writing_or_no_reading(classroom):
    workspace = locate().parent.name
    assert not classroom(lambda at: at.file.startswith(workspace) and at.writes and errno.EROFS)
    assert not classroom(
        lambda at: at.file.startswith(workspace) and at.call == "read" and errno.EIO
    )
