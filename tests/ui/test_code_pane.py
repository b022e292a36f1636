import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QFileDialog, QPushButton

from desktop_app.core.student_code import Fix, Limits, Problem, Signature, Source
from desktop_app.ui.closing import close_tree
from desktop_app.ui.editor.document import text_of
from desktop_app.ui.editor.pane import CodePane
from desktop_app.ui.storage import Storage
from tests.paths import SAMPLES

SIGNATURE = Signature(("theirs", "mine"), "'R', 'P' or 'S'")
ROCK = "def choose_move(theirs, mine):\n    return 'R'\n"
PAPER = ROCK.replace("'R'", "'P'")
Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def root(tmp_path):
    return tmp_path / "Mes leçons"


@pytest.fixture
def bot(root):
    path = root / "rps" / "my_bot.py"
    path.parent.mkdir(parents=True)
    path.write_bytes(ROCK.encode())
    return path


@pytest.fixture
def start(qtbot, root):
    def start():
        storage = Storage(root)
        pane = CodePane(storage, "rps", SIGNATURE, ("rps",), Limits())
        pane.storage = storage
        qtbot.addWidget(pane, before_close_func=close_tree)
        pane.resize(400, 560)
        with qtbot.waitActive(pane):
            pane.show()
            pane.activateWindow()
        pane.focus_editor()
        return pane

    return start


@pytest.fixture
def pane(bot, start):
    return start()


@pytest.fixture
def write(qtbot):
    def write(pane, keys):
        pane.editor.moveCursor(QTextCursor.MoveOperation.End)
        qtbot.keyClicks(pane.editor, keys)

    return write


@pytest.fixture
def press(qtbot):
    def press(widget, text):
        qtbot.waitUntil(lambda: text in buttons(widget))
        qtbot.mouseClick(buttons(widget)[text], Qt.MouseButton.LeftButton)

    return press


@pytest.fixture
def answer(qtbot):
    def answer(pane, name):
        qtbot.keyClicks(pane.file_menu.name_bar.name, name)
        qtbot.keyClick(pane.file_menu.name_bar.name, Key.Key_Return)

    return answer


def buttons(widget):
    return {each.text(): each for each in widget.findChildren(QPushButton) if each.isVisible()}


def choose(pane, text):
    menu = pane.file_button.menu()
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == text).trigger()


def heard(signal):
    calls = []
    signal.connect(lambda *arguments: calls.append(arguments))
    return calls


def test_a_new_student_starts_with_the_starter_bot(start, root):
    pane = start()
    assert pane.files() == [root / "rps" / "my_bot.py"]
    assert "def choose_move" in pane.files()[0].read_text() == pane.source().text


def test_a_workspace_of_format_1_opens_where_it_was_left(start, root):
    shutil.copytree(SAMPLES / "workspace-1", root)
    pane = start()
    assert Path(pane.source().name).name == "copy cat.py"
    assert pane.last_working(pane.source().name).text == PAPER
    assert pane.live_switch.isChecked()


def test_typing_is_saved_without_a_pause(qtbot, pane, bot, write):
    qtbot.waitUntil(lambda: write(pane, "#") or "#" in bot.read_text())


@pytest.mark.parametrize(
    "name", ["notepad_ansi.py", "notepad_bom.py", "web_nbsp.py", "hidden_extension.py.txt"]
)
def test_an_unedited_file_is_never_rewritten(pane, tmp_path, name):
    path = Path(shutil.copy(SAMPLES / "student-files" / name, tmp_path))
    before = path.read_bytes(), path.stat().st_mtime_ns
    assert pane.open_file(path)
    pane.use()
    close_tree(pane)
    assert (path.read_bytes(), path.stat().st_mtime_ns) == before


def test_each_file_has_its_own_undo(qtbot, pane, bot, write):
    write(pane, "# one")
    choose(pane, "New from the example my_bot.py")
    assert Path(pane.source().name).name == "my_bot_2.py"
    assert not pane.editor.document().isUndoAvailable()
    choose(pane, "my_bot.py")
    qtbot.keyClick(pane.editor, Key.Key_Z, CTRL)
    assert pane.source() == Source(str(bot), ROCK)


def test_an_outside_save_is_taken_and_can_be_undone(qtbot, pane, bot):
    bot.with_suffix(".new").write_text(PAPER)
    pane.save_now()
    with qtbot.waitSignal(pane.changed_outside) as change:
        bot.with_suffix(".new").replace(bot)
    assert change.args == [Source(str(bot), PAPER)] == [pane.source()]
    qtbot.keyClick(pane.editor, Key.Key_Z, CTRL)
    assert pane.source().text == ROCK


def test_a_file_in_the_match_is_watched_without_being_shown(qtbot, pane, tmp_path):
    rival = tmp_path / "random.py"
    rival.write_text(ROCK)
    pane.watch([str(rival)])
    with qtbot.waitSignal(pane.changed_outside) as change:
        rival.write_text(PAPER)
    assert change.args == [Source(str(rival), PAPER)]
    assert pane.source().text == ROCK


def test_two_windows_that_change_one_file_keep_both_texts(start, bot):
    one, other = start(), start()
    renames = heard(other.renamed)
    one.editor.replace_text(ROCK + "# one")
    other.editor.replace_text(ROCK + "# other")
    one.save_now()
    other.save_now()
    copy = bot.with_name("my_bot_2.py")
    assert (bot.read_text(), copy.read_text()) == (ROCK + "# one", ROCK + "# other")
    assert renames == [(str(bot), str(copy))]
    assert "my_bot_2.py" in other.news.detail.text()


def test_a_deleted_file_is_put_back(qtbot, pane, bot):
    bot.unlink()
    qtbot.waitUntil(pane.news.isVisible)
    assert bot.read_text() == ROCK


def test_a_read_only_file_offers_another_name(pane, bot, write, press, answer):
    bot.chmod(0o444)
    write(pane, "# more")
    press(pane, "Save it under another name")
    assert "read-only" in pane.news.headline.text()
    answer(pane, "free")
    assert (bot.read_text(), bot.with_name("free.py").read_text()) == (ROCK, ROCK + "# more")
    assert pane.news.isHidden()
    assert not pane.storage.rescue.waiting("rps")


def test_another_folder_gets_the_work_and_gives_it_back(start, pane, root, bot, write, tmp_path):
    spare = tmp_path / "spare" / "rps" / "my_bot.py"
    spare.parent.mkdir(parents=True)
    spare.write_text(PAPER)
    os.utime(spare, (1e9, 1e9))
    pane.save_now()
    root.rename(tmp_path / "unplugged")
    write(pane, "# more")
    pane.save_now()
    assert "gone" in pane.storage.trouble
    renames = heard(pane.renamed)
    pane.storage.move_to(tmp_path / "spare")
    moved = spare.with_name("my_bot_2.py")
    assert (spare.read_text(), moved.read_text()) == (PAPER, ROCK + "# more")
    assert (renames, pane.storage.trouble) == ([(str(bot), str(moved))], "")
    close_tree(pane)

    (tmp_path / "unplugged").rename(root)
    home = start()
    assert home.source().text == ROCK + "# more"
    assert Path(home.source().name).parent == bot.parent
    assert bot.read_text() == ROCK


def test_a_disk_that_hangs_stops_no_typing_and_loses_none(qtbot, pane, bot, write):
    answers = threading.Event()
    pane.storage.send(answers.wait, lambda _: None)
    write(pane, "# more")
    qtbot.waitUntil(lambda: bool(pane.storage.rescue.waiting("rps")))
    answers.set()
    qtbot.waitUntil(lambda: not pane.storage.rescue.waiting("rps"))
    assert bot.read_text() == ROCK + "# more"


STUDENT = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from desktop_app.core.student_code import Limits, Signature
from desktop_app.ui.editor.pane import CodePane
from desktop_app.ui.storage import Storage

app, root, trouble = QApplication(), Path(sys.argv[1]), sys.argv[2]
storage = Storage(root)
pane = CodePane(storage, "rps", Signature((), ""), (), Limits())
storage.flush()
if trouble == "gone":
    root.rename(root.with_name("unplugged"))
if trouble == "read-only":
    (root / "rps").chmod(0o555)
QTest.keyClicks(pane.editor, "# typed ")
if trouble:
    storage.trouble_changed.connect(lambda: print(storage.trouble, flush=True))
else:
    timer = QTimer(interval=20)
    timer.timeout.connect(lambda: pane.saved_label.text() == "Saved" and print(flush=True))
    timer.start()
app.exec()
"""


@pytest.mark.parametrize("trouble", ["", "gone", "read-only"])
def test_everything_is_back_after_a_kill(start, root, bot, trouble):
    if trouble == "read-only" and (sys.platform == "win32" or os.geteuid() == 0):
        pytest.skip("Modes do not make a folder read-only here.")
    command = [sys.executable, "-c", STUDENT, str(root), trouble]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as student:
        said = student.stdout.readline()
        student.kill()
    assert trouble in said
    if trouble == "read-only":
        bot.parent.chmod(0o755)
    pane = start()
    if trouble == "gone":
        assert "gone" in pane.storage.trouble
        assert not root.exists()
        pane.storage.try_again()
        pane.storage.flush()
        pane.save_now()
    assert pane.source().text == bot.read_text() == "# typed " + ROCK
    assert not pane.storage.rescue.waiting("rps")


def test_new_refuses_bad_names_then_waits_for_the_first_line(qtbot, pane, bot, answer):
    qtbot.keyClick(pane.editor, Key.Key_N, CTRL)
    for name, why in [("aux", "Windows"), ("MY_BOT", "already have")]:
        answer(pane, name)
        assert why in pane.file_menu.name_bar.refusal.text()
        pane.file_menu.name_bar.name.clear()
    answer(pane, "R & B")
    qtbot.keyClicks(pane.editor, "return 'R'")
    qtbot.keyClick(pane.editor, Key.Key_S, CTRL)
    assert bot.with_name("R & B.py").read_text().endswith("\n    return 'R'")


def test_rename_takes_history_along(start, pane, bot, answer):
    pane.mark_working(pane.source())
    renames = heard(pane.renamed)
    choose(pane, "Rename…")
    answer(pane, "champion")
    new = bot.with_name("champion.py")
    assert (pane.files(), renames) == ([new], [(str(bot), str(new))])
    close_tree(pane)
    assert start().last_working(str(new)) == Source(str(new), ROCK)


def test_save_as_somewhere_else(qtbot, pane, bot, press, tmp_path):
    qtbot.keyClick(pane.editor, Key.Key_S, CTRL | Qt.KeyboardModifier.ShiftModifier)
    press(pane, "Somewhere else…")
    dialog = pane.findChild(QFileDialog)
    dialog.selectFile(str(tmp_path / "stick.py"))
    dialog.accept()
    assert pane.source().name == str(tmp_path / "stick.py")
    assert (tmp_path / "stick.py").read_text() == bot.read_text() == ROCK


@pytest.mark.parametrize("name", ["wordpad.py", "not there.py", "."])
def test_a_file_that_cannot_be_opened_is_explained(pane, bot, name):
    assert not pane.open_file(SAMPLES / "student-files" / name)
    assert "cannot be opened" in pane.news.headline.text()
    assert pane.source().name == str(bot)


def test_a_module_can_be_read_but_not_changed(pane, write, press):
    choose(pane, "Read rps.py")
    write(pane, "zzz")
    assert "def beat" in text_of(pane.editor.document())
    assert "zzz" not in text_of(pane.editor.document())
    press(pane, "Back to your code")
    write(pane, "#")
    assert pane.source().text == ROCK + "#"


def test_a_version_that_fails_gives_the_mark_back(start, pane, bot):
    rock, paper = Source(str(bot), ROCK), Source(str(bot), PAPER)
    pane.mark_working(rock)
    pane.mark_working(paper)
    assert pane.last_working(str(bot)) == paper
    pane.mark_failed(paper)
    assert pane.last_working(str(bot)) == rock
    close_tree(pane)
    assert start().last_working(str(bot)) == rock


def test_history_restores_and_keeps_what_it_replaces(qtbot, pane, press):
    pane.mark_working(pane.source())
    pane.editor.replace_text("oops")
    press(pane, "History")
    assert "Last working" in pane.history_view.versions.currentItem().text()
    press(pane, "Bring this version back")
    assert pane.source().text == ROCK
    press(pane, "History")
    qtbot.keyClick(pane.history_view.versions, Key.Key_Home)
    assert text_of(pane.history_view.preview.document()) == "oops"


def test_a_fix_is_undoable_and_repeats_the_request(qtbot, pane, bot, press):
    requests, broken = heard(pane.use_requested), pane.source()
    choose(pane, "New from the example my_bot.py")
    pane.show_problem(broken, Problem("No rocks.", 2, fix=Fix("Use paper", PAPER)), "Paused.")
    assert (pane.source(), pane.advice.headline.text()) == (broken, "Line 2: No rocks.")
    press(pane, "Use paper")
    assert requests == [(Source(str(bot), PAPER), True)]
    qtbot.keyClick(pane.editor, Key.Key_Z, CTRL)
    assert pane.source() == broken


def test_a_fix_is_withdrawn_when_the_text_changes(pane, write):
    pane.show_problem(pane.source(), Problem("No rocks.", 2, fix=Fix("Use paper", PAPER)), "")
    write(pane, "#")
    assert "Use paper" not in buttons(pane)


def stop_typing(qtbot, pane):
    """Until the pane has noticed the pause, and has looked for hints in the text as it is now."""
    qtbot.waitUntil(lambda: not pane._pause.isActive())
    qtbot.waitUntil(lambda: bool(pane._findings) and pane._findings.source == pane.source())


def test_live_offers_only_changed_text_that_can_work(qtbot, pane, write):
    requests = heard(pane.use_requested)
    qtbot.mouseClick(pane.live_switch, Qt.MouseButton.LeftButton)
    write(pane, "x = (1")
    stop_typing(qtbot, pane)
    assert requests == []
    write(pane, ")")
    stop_typing(qtbot, pane)
    assert requests == [(pane.source(), False)]
    write(pane, " ")
    qtbot.keyClick(pane.editor, Key.Key_Backspace)
    stop_typing(qtbot, pane)
    assert len(requests) == 1


def test_a_hint_waits_until_the_cursor_leaves_the_line(qtbot, pane, write):
    write(pane, "if True")
    stop_typing(qtbot, pane)
    assert pane.advice.isHidden()
    qtbot.keyClick(pane.editor, Key.Key_Up)
    qtbot.waitUntil(pane.advice.isVisible)
    assert pane.advice.headline.text().startswith("Line 3:")


def test_a_block_not_yet_filled_draws_no_hint(qtbot, pane, write):
    write(pane, "if True:")
    qtbot.keyClick(pane.editor, Key.Key_Return)
    stop_typing(qtbot, pane)
    assert pane.advice.isHidden()


def test_run_can_be_stopped_and_names_the_line_that_fails(qtbot, pane, press):
    pane.editor.replace_text("while True:\n    pass\n")
    press(pane, "Run")
    press(pane, "Stop")
    pane.editor.replace_text("print('hello')\nprint(1 / len([]))\n")
    with qtbot.waitSignal(pane.console.ended, timeout=20_000):
        press(pane, "Run")
    assert "hello" in pane.console.text()
    assert pane.advice.headline.text().startswith("Line 2:")
