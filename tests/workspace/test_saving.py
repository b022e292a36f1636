import threading
from datetime import UTC, datetime, timedelta

import pytest

from desktop_app.workspace.disk import StuckFile
from desktop_app.workspace.folder import Workspace
from desktop_app.workspace.history import History, Reason
from desktop_app.workspace.saving import Event, load, reconcile

TEXT = "".join(f"line_{n} = {n}\n" for n in range(12))


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path)


@pytest.fixture
def bot(tmp_path):
    path = tmp_path / "rps" / "bot.py"
    path.parent.mkdir()
    path.write_bytes(TEXT.encode())
    return path


@pytest.fixture
def history(workspace, bot):
    return History(workspace.history_folder(bot))


def texts(history, reason=None):
    return [text for _, text in history.texts(reason)]


def test_typing_keeps_one_version_not_one_for_each_key(workspace, bot, history):
    saved = load(bot)
    for n in range(1, 20):
        _, saved = reconcile(workspace, saved, TEXT + "#" * n, True)
    assert bot.read_text() == TEXT + "#" * 19
    assert texts(history) == [TEXT]


@pytest.mark.parametrize(
    "steps", [[""], ["other = 1\n" * 40], [TEXT[:-n] for n in range(5, 99, 5)]]
)
def test_the_text_before_a_big_deletion_is_kept(workspace, bot, history, steps):
    saved = load(bot)
    for text in [TEXT + "#", TEXT + "# mine", *steps]:
        _, saved = reconcile(workspace, saved, text, True)
    assert TEXT + "# mine" in texts(history, Reason.DELETION)


def test_windows_line_ends_stay(workspace, bot):
    bot.write_bytes(b"a = 1\r\n")
    reconcile(workspace, load(bot), "a = 2\n", True)
    assert bot.read_bytes() == b"a = 2\r\n"


@pytest.mark.parametrize("begin", [lambda bot: bot.write_bytes(b""), lambda bot: bot.unlink()])
def test_an_editor_is_given_time_to_finish_saving(workspace, bot, history, begin):
    saved = load(bot)
    begin(bot)
    threading.Timer(0.15, bot.write_bytes, [b"new = 1\n"]).start()
    event, saved = reconcile(workspace, saved, TEXT, True)
    assert (event, saved.text) == (Event.TAKEN, "new = 1\n")
    assert texts(history, Reason.OUTSIDE) == [TEXT]


def test_an_outside_save_that_is_not_python_costs_neither_text(workspace, bot):
    saved = load(bot)
    bot.write_bytes(rb"{\rtf1 hello}")
    event, saved = reconcile(workspace, saved, TEXT, True)
    assert (event, saved.path.read_text()) == (Event.FORKED, TEXT)
    assert bot.read_bytes() == rb"{\rtf1 hello}"


def test_a_deleted_file_that_is_not_in_use_stays_deleted(workspace, bot, history):
    saved = load(bot)
    bot.unlink()
    assert reconcile(workspace, saved, TEXT, False)[0] is Event.DELETED
    assert (bot.exists(), texts(history)) == (False, [TEXT])


def test_a_text_too_big_to_open_again_is_not_written(workspace, bot):
    with pytest.raises(StuckFile, match="too big"):
        reconcile(workspace, load(bot), "#" * 2_000_000, True)
    assert bot.read_text() == TEXT


def test_history_thins_out_but_keeps_what_matters(history):
    start = datetime(2026, 1, 12, tzinfo=UTC)
    history.keep("worked", Reason.WORKED, start)
    history.keep("deleted", Reason.DELETION, start)
    for n in range(120):
        history.keep(f"typed {n}", Reason.TYPED, start + timedelta(minutes=n))
    kept = texts(history)
    assert len(kept) < 40
    assert {"worked", "deleted", "typed 9", "typed 119"} <= set(kept)


def test_order_survives_a_clock_that_is_put_back(history):
    history.keep("first", Reason.WORKED, datetime(2030, 1, 1, tzinfo=UTC))
    history.keep("second", Reason.WORKED, datetime(2001, 1, 1, tzinfo=UTC))
    assert texts(history) == ["second", "first"]


def test_a_damaged_version_is_passed_over(history):
    history.keep("first", Reason.WORKED)
    history.keep("second", Reason.WORKED)
    (history.folder / history.versions()[0].file_name).write_bytes(b"sec")
    assert texts(history) == ["first"]
