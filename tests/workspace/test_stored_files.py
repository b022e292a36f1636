import errno
import os

import pytest

from desktop_app.workspace import disk, earlier, stored
from desktop_app.workspace.earlier import Earlier
from desktop_app.workspace.folder import Workspace
from desktop_app.workspace.history import History
from desktop_app.workspace.rescue import Rescue
from desktop_app.workspace.saving import Event, load, reconcile
from desktop_app.workspace.settings import load_settings
from desktop_app.workspace.stored_files import stored_file
from tests.faults import Faults
from tests.paths import SAMPLES


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path / "work")


@pytest.fixture
def bot(workspace):
    path = workspace.root / "rps" / "my_bot.py"
    path.parent.mkdir(parents=True)
    path.write_text("first = 1\n")
    return path


def save_in_place(path, text):
    path.write_text(text)


def save_by_renaming(path, text):
    path.with_suffix(".tmp").write_text(text)
    os.rename(path.with_suffix(".tmp"), path)  # noqa: PTH104


@pytest.mark.parametrize("save", [save_in_place, save_by_renaming])
@pytest.mark.parametrize("moment", ["fsync", "swap"])
@pytest.mark.parametrize("exchange", [True, False])
def test_another_editor_saves_in_the_middle_of_our_write(
    workspace, bot, monkeypatch, save, moment, exchange
):
    saved = load(bot)
    History(workspace.history_folder(bot)).folder.parent.parent.mkdir(parents=True)
    workspace.history_folder(bot).parent.touch()  # So that the only write is the bot's own.
    if not exchange:
        monkeypatch.setattr(disk, "_exchange", lambda *_: False)
    owner, name = (os, "fsync") if moment == "fsync" else (disk, "_swap")
    real = getattr(owner, name)

    def interrupted(*arguments):
        monkeypatch.setattr(owner, name, real)
        save(bot, "theirs = 1\n")
        return real(*arguments)

    monkeypatch.setattr(owner, name, interrupted)
    event, now = reconcile(workspace, saved, "ours = 1\n", True)
    assert event is Event.FORKED
    assert (bot.read_text(), now.path.read_text()) == ("theirs = 1\n", "ours = 1\n")
    assert len(list(bot.parent.iterdir())) == 2


def test_a_disk_without_links_is_still_written_and_never_over_the_unseen(bot, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EPERM, "no links")

    monkeypatch.setattr(disk, "_exchange", lambda *_: False)
    monkeypatch.setattr(os, "link", refuse)
    disk.write_over(bot, b"second", bot.read_bytes())
    disk.write_new(bot.with_name("new.py"), b"new")
    for expected in (None, b"first"):
        with pytest.raises(disk.FileChanged):
            disk.write_over(bot, b"third", expected)
    assert [path.read_bytes() for path in disk.contents(bot.parent)] == [b"second", b"new"]


def test_settings_that_cannot_be_read_are_as_they_last_were(monkeypatch, tmp_path):
    file = tmp_path / "settings.toml"
    file.write_text(f"workspace = '{tmp_path}'")
    faults = Faults(monkeypatch, tmp_path)
    faults.rule = unreadable = lambda at: at.file == file.name and errno.EIO
    assert "cannot be read" in load_settings(file).complaint
    faults.rule = None
    settings = load_settings(file)
    faults.rule = unreadable
    assert load_settings(file) == settings
    assert settings.workspace == tmp_path


def test_nothing_takes_back_the_furthest_step(workspace):
    for step in (7, 2):
        facts = {"furthest/a": step, "title/furthest/a": f"#{step}", "step/a": step}
        workspace.write(stored_file("progress"), {"set": facts})
    assert workspace.read_json("progress") == {
        "furthest/a": 7,
        "title/furthest/a": "#7",
        "step/a": 2,
    }


def test_a_card_never_takes_the_place_of_another_students(workspace):
    for token, seat in (("a", 1), ("a", 2), ("b", 3)):
        workspace.write(stored_file("student"), {"token": token, "seat": seat})
    assert workspace.read_json("student") == {"token": "a", "seat": 2}


def test_short_matches_do_not_crowd_out_a_long_one(tmp_path):
    copies = Earlier(tmp_path, "matches/rps")
    copies.keep(stored.encode({"moves": "R" * 500}))
    for number in range(60):
        copies.keep(stored.encode({"moves": number}))
    kept = [data["moves"] for _, data in copies.read()]
    assert kept[: earlier.NEWEST] == list(range(59, 59 - earlier.NEWEST, -1))
    assert (kept[-1], len(kept)) == ("R" * 500, earlier.NEWEST + earlier.LARGEST)


def test_a_long_list_is_written_whole():
    data = {"moves": [[n, "é"] for n in range(2 * stored.LONG_LIST + 1)], 'a "key"': {"b": None}}
    assert stored.decode(stored.encode(data)) == data


def test_work_from_another_folder_comes_home_whole_even_after_a_failed_read(monkeypatch, tmp_path):
    home, away = Workspace(tmp_path / "home"), Workspace(tmp_path / "away")
    for mark, folder in (("home", home), ("away", away)):
        folder.write(stored_file("progress"), {"set": {f"star/{mark}": True}})
        folder.write(stored_file("earlier-tables"), {"tables": [mark]})
        for name in ("matches/rps", "trees/oak"):
            folder.write(stored_file(name), {"from": mark})
    Rescue(home.root).note_fallback(away.root)
    faults = Faults(monkeypatch, tmp_path)
    faults.deny_reads("away/matches/rps.json")
    Rescue(home.root).resume()
    faults.rule = None
    assert Rescue(home.root).resume()[0].root == home.root
    assert home.read_json("progress") == {"star/home": True, "star/away": True}
    assert home.read_json("earlier-tables") == {"tables": ["away", "home"]}
    assert [home.read_json(f"trees/{name}")["from"] for name in ("oak", "oak_2")] == [
        "home",
        "away",
    ]
    assert [data for _, data in Earlier(home.root, "matches/rps").read()] == [{"from": "away"}]


def test_earlier_copies_of_format_1_open():
    [(_, data)] = Earlier(SAMPLES / "earlier-1", "matches/rps").read()
    assert (data["game"], data["moves"][::2]) == ("rps", ["R", "P", "S"])


def test_rescue_copies_of_format_1_open(monkeypatch, tmp_path):
    rescue = Rescue(tmp_path)
    monkeypatch.setattr(rescue, "_folder", SAMPLES / "rescue-1")
    [copy] = rescue.waiting_data().values()
    assert (copy.name, copy.data["set"]) == ("progress", {"rung/rps/random": True})
