import os
import shutil
import subprocess
import sys

import pytest

from desktop_app.workspace.disk import UNFINISHED, cause, write_atomic
from desktop_app.workspace.folder import Workspace
from desktop_app.workspace.history import History, Reason
from desktop_app.workspace.names import file_name, free_path
from desktop_app.workspace.stored_files import stored_file
from tests.paths import SAMPLES

SAMPLE = SAMPLES / "workspace-1"


def python(code, *arguments):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def test_a_workspace_of_format_1_opens():
    workspace = Workspace(SAMPLE)
    assert workspace.read_json("preferences")["theme"] == "dark"
    assert [bot.name for bot in workspace.bots("rps")] == ["copy cat.py", "my_bot.py"]
    kept = list(History(workspace.history_folder(workspace.bots("rps")[0])).texts())
    assert [each.reason for each, _ in kept] == [Reason.FAILED, Reason.WORKED, Reason.TYPED]
    assert kept[1][1].endswith("return 'P'\n")


@pytest.mark.parametrize("damage", [b"{", b"\xff\x00", b"[]", b'{"format": 1, "data": 3}'])
def test_a_damaged_file_is_set_aside(tmp_path, damage):
    (tmp_path / "progress.json").write_bytes(damage)
    workspace = Workspace(tmp_path)
    assert workspace.read_json("progress") is None
    workspace.merge_json("progress", {"é": 1})
    assert workspace.read_json("progress") == {"é": 1}
    assert (tmp_path / "progress.damaged").read_bytes() == damage


def test_a_file_from_a_later_release_is_left_alone(tmp_path):
    later = b'{"format": 2, "things": []}'
    (tmp_path / "progress.json").write_bytes(later)
    workspace = Workspace(tmp_path)
    assert workspace.read_json("progress") is None
    workspace.merge_json("progress", {"stars": 1})
    assert workspace.read_json("progress") == {"stars": 1}
    assert (tmp_path / "progress.json").read_bytes() == later


def test_a_vanished_workspace_is_remade_only_on_request(tmp_path):
    workspace = Workspace(tmp_path / "stick")
    workspace.probe()
    shutil.rmtree(workspace.root)
    with pytest.raises(OSError) as raised:
        workspace.write(stored_file("progress"), {})
    assert "gone" in cause(raised.value)
    workspace.prepare(afresh=True)
    workspace.probe()


def test_processes_writing_at_once_lose_no_key(tmp_path):
    code = """if True:
        import sys
        from desktop_app.workspace.folder import Workspace
        from desktop_app.workspace.stored_files import stored_file
        for n in range(25):
            Workspace(sys.argv[1]).merge_json("preferences", {f"{sys.argv[2]}{n}": n})"""
    for child in [python(code, tmp_path, name) for name in "ab"]:
        child.communicate()
    assert len(Workspace(tmp_path).read_json("preferences")) == 50


def test_a_kill_while_writing_leaves_a_whole_file_and_no_lock(tmp_path):
    code = """if True:
        import itertools, sys
        from desktop_app.workspace.folder import Workspace
        from desktop_app.workspace.stored_files import stored_file
        for n in itertools.count():
            Workspace(sys.argv[1]).write(stored_file("big"), {"text": "x" * 500_000})
            print(n, flush=True)"""
    with python(code, tmp_path) as child:
        assert [child.stdout.readline() for _ in range(3)][-1] == "2\n"
        child.kill()
    assert Workspace(tmp_path).read_json("big") == {"text": "x" * 500_000}
    Workspace(tmp_path).probe()


def test_only_old_leftovers_are_swept(tmp_path):
    old, fresh = tmp_path / f".a{UNFINISHED}", tmp_path / f".b{UNFINISHED}"
    old.touch()
    fresh.touch()
    os.utime(old, (1e9, 1e9))
    Workspace(tmp_path).probe()
    assert (old.exists(), fresh.exists()) == (False, True)


@pytest.mark.skipif(sys.platform == "win32", reason="Links need privileges.")
def test_a_link_stays_a_link(tmp_path):
    (tmp_path / "link.py").symlink_to(tmp_path / "real.py")
    write_atomic(tmp_path / "link.py", b"new")
    assert (tmp_path / "real.py").read_bytes() == b"new"


@pytest.mark.parametrize(
    ("typed", "name"),
    [("my bot", "my bot.py"), (" Zoë.PY ", "Zoë.py"), ("bot.py.txt", "bot.py"), ("v1.", "v1.py")],
)
def test_a_typed_name_becomes_a_python_file(typed, name):
    assert file_name(typed) == name


@pytest.mark.parametrize("typed", ["", ".py", "a/b", "a?", "CON", "lpt1.x", ".a", "a\tb", "x" * 99])
def test_a_name_that_some_computer_would_refuse_is_refused(typed):
    with pytest.raises(ValueError, match="name"):
        file_name(typed)


def test_a_free_name_differs_in_more_than_capitals(tmp_path):
    (tmp_path / "Bot.py").touch()
    assert free_path(tmp_path / "bot.py", [tmp_path / "bot_2.py"]).name == "bot_3.py"
