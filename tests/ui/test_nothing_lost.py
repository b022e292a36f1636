"""Work that cannot be read or written for a while, and work that two windows both have."""

import errno

import pytest
from PySide6.QtWidgets import QFileDialog, QMenu

from desktop_app.games.dilemma.ui.table.earlier_tables import EarlierTables
from desktop_app.games.dilemma.ui.table.edits import blank
from desktop_app.games.tic_tac_toe.ui import training
from desktop_app.games.trees.files import saved_trees
from desktop_app.games.trees.rules import Node
from desktop_app.match.live.seat import Who
from desktop_app.ui.page import match_autosave
from desktop_app.ui.progress import Progress
from desktop_app.ui.theme import theme
from desktop_app.workspace import stored
from desktop_app.workspace.folder import Workspace, locate
from desktop_app.workspace.history import History
from tests.faults import Faults
from tests.ui.saved_work import finished_training, table_called

CODE = "def next_move(mine, theirs):\n    return 'R'  # mine\n"
TREE = Node("max", children=(Node("leaf", "mine"),))
WORKSPACE, LOCAL = "Mes leçons", "local data"


@pytest.fixture
def faults(monkeypatch, tmp_path):
    return Faults(monkeypatch, tmp_path)


def at_rps(student, moves=""):
    student.window.open_game("rps")
    student.play_rps(moves)
    return student


def my_moves(student):
    return "".join(play.decision.move for play in student.match.record.plays if play.seat == 0)


def earlier_matches(student):
    menu = QMenu(student.window)
    student.page.findChild(match_autosave.MatchAutosave).offer_earlier(menu)
    return [action for action in menu.actions() if action.isEnabled()]


def do_every_kind_of_work(student):
    window = at_rps(student, "RPS").window
    student.paste_code(CODE)
    Progress(window.storage).beat_rung("rps", "first")
    tables = window.open_game("dilemma").labs.front
    for table in (table_called("shelved"), blank(), table_called("played")):
        tables.files.opened.emit(table)
    window.open_game("trees").labs.front.files.keep(TREE)


def check_every_kind_of_work(student):
    window = at_rps(student).window
    assert my_moves(student) == "RPS"
    assert student.page.code.source().text == CODE
    assert Progress(window.storage).height("rps", ["first"]) == 1
    assert window.open_game("dilemma").labs.front.table.title == "played"
    assert [table.title for table in EarlierTables(window.storage).tables()] == ["shelved"]
    assert window.open_game("trees").labs.front.root == TREE


def test_what_could_not_be_read_comes_back_by_itself(new_student, faults):
    first = new_student()
    do_every_kind_of_work(first)
    first.window.storage.remember("theme", "dark")
    first.leave()
    names = ("rps.json", "dilemma.json", "progress.json", "my_bot.py", *tree_names())
    faults.deny_reads(names)
    student = at_rps(new_student())
    student.sees("cannot be read just now")
    student.window.open_game("dilemma")
    student.window.open_game("trees")
    student.window.storage.flush()
    faults.rule = None
    student.until(student.window.warning.isHidden)
    check_every_kind_of_work(student)


def tree_names():
    return [file.name for file in (locate() / "trees").iterdir()]


def test_preferences_that_could_not_be_read_outlast_the_defaults(new_student, faults):
    first = at_rps(new_student())
    first.window.storage.remember("theme", "dark")
    first.leave()
    faults.deny_reads("preferences.json")
    student = new_student()
    theme.apply("light")
    student.window.open_game("pig")
    student.window.storage.flush()
    faults.rule = None
    student.until(lambda: theme.name == "dark" and "rps" in student.window.tabs.keys)


@pytest.mark.parametrize("code", [errno.EIO, errno.ENOENT], ids=errno.errorcode.get)
def test_a_match_played_meanwhile_does_not_replace_the_unread_one(new_student, faults, code):
    at_rps(new_student(), "RRR").leave()
    faults.deny_reads("rps.json", code)
    student = at_rps(new_student(), "P")
    student.window.storage.flush()
    faults.rule = None
    student.sees("Both are kept")
    assert my_moves(student) == "P"
    [action] = earlier_matches(student)
    assert "3 rounds" in action.text()
    action.trigger()
    assert my_moves(student) == "RRR"
    assert ["1 round " in each.text() for each in earlier_matches(student)] == [True]


def test_two_windows_on_one_game_keep_one_match_each(new_student):
    at_rps(new_student(), "R").leave()
    one, other = at_rps(new_student()), at_rps(new_student())
    for _ in range(3):
        for student, move in ((one, "P"), (other, "S")):
            student.play_rps(move)
            student.window.storage.flush()
    one.leave()
    other.leave()
    student = at_rps(new_student())
    assert my_moves(student) == "RSSS"
    [action] = earlier_matches(student)
    action.trigger()
    assert my_moves(student) == "RPPP"


def test_a_new_match_keeps_the_last_without_a_fuss(student):
    at_rps(student, "RP").click("New match")
    student.click("New match")
    [action] = earlier_matches(student)
    assert student.window.warning.isHidden()
    action.trigger()
    assert my_moves(student) == "RP"
    assert not earlier_matches(student)


def test_a_long_match_is_saved_while_it_runs(student):
    page = student.window.open_game("rps")
    page.model.restart([Who("built-in", page.model.entry.players[0].name)] * 2)
    student.match.play(11_000)
    student.match.advance(60)
    page.model.do(lambda match: match.run())
    file = locate() / "matches" / "rps.json"
    student.until(lambda: (stored.read(file) or {}).get("finished", 0) >= 11_000)
    assert student.match.running
    data = stored.read(file)
    plays = student.match.record.plays[: len(data["moves"])]
    assert data["moves"] == [play.decision.move for play in plays]


def test_everything_is_rescued_from_a_read_only_workspace(new_student, faults):
    student = new_student()
    student.window.storage.flush()
    faults.deny_writes(WORKSPACE)
    do_every_kind_of_work(student)
    student.sees("Nothing is lost so far")
    student.leave()
    still_read_only = new_student()
    check_every_kind_of_work(still_read_only)
    still_read_only.leave()
    faults.rule = None
    mended = at_rps(new_student())
    rescue = mended.window.storage.rescue
    mended.leave()
    assert not (rescue.waiting_data() or rescue.waiting("rps"))
    check_every_kind_of_work(new_student())


def test_a_version_that_history_could_not_take_is_rescued(new_student, faults):
    student = at_rps(new_student())
    student.paste_code(CODE)
    student.page.code.save_now()
    faults.deny_writes(f"{WORKSPACE}/Outwit/history")
    student.paste_code("x = 1")
    student.page.code.save_now()
    student.window.storage.flush()
    assert student.window.warning.isHidden()
    student.leave()
    faults.rule = None
    new_student().leave()
    history = History(Workspace(locate()).history_folder(locate() / "rps" / "my_bot.py"))
    assert CODE in [text for _, text in history.texts()]


@pytest.fixture
def cornered(student, faults):
    """A student who has tried to close a window that has nowhere to save."""
    student.window.storage.flush()
    faults.deny_writes(WORKSPACE, LOCAL)
    do_every_kind_of_work(student)
    student.sees("do not close Outwit yet")
    assert "Nothing" not in student.window.warning.accessibleName()
    assert not student.window.close()
    student.sees("nowhere to save")
    yield student
    faults.rule = None


def test_with_nowhere_to_save_another_folder_can_be_chosen(cornered, new_student, faults, tmp_path):
    cornered.click("Choose another folder")
    dialog = cornered.window.warning.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "stick"))
    dialog.reject()
    cornered.until(cornered.window.warning.isHidden)
    assert cornered.window.close()
    faults.rule = None
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OUTWIT_WORKSPACE", str(tmp_path / "stick"))
        check_every_kind_of_work(new_student())


def test_with_nowhere_to_save_even_closed_tabs_keep_their_work(cornered, new_student, faults):
    cornered.click("Stay")
    for game in ("rps", "dilemma", "trees"):
        cornered.window.close_tab(game)
    check_every_kind_of_work(cornered)
    cornered.window.close_tab("rps")
    assert not cornered.window.close()
    faults.rule = None
    cornered.leave()
    assert CODE in [bot.read_text() for bot in (locate() / "rps").glob("*.py")]
    assert tree_names()


def test_with_nowhere_to_save_the_student_may_still_close(cornered):
    cornered.click("Close and lose it")
    assert not cornered.window.isVisible()


def test_a_window_with_no_work_closes_even_with_nowhere_to_save(student, faults):
    faults.deny_writes(WORKSPACE, LOCAL)
    assert at_rps(student).window.close()


def test_a_rescue_copy_that_cannot_be_read_at_first_is_taken_up_later(new_student, faults):
    student = new_student()
    student.window.storage.flush()
    faults.deny_writes(WORKSPACE)
    do_every_kind_of_work(student)
    student.leave()
    faults.rule = lambda at: at.call == "read" and "/rescue/" in at.file and errno.EIO
    student = at_rps(new_student())
    faults.rule = None
    student.until(
        lambda: my_moves(student) == "RPS" and saved_trees(student.window.storage.workspace)
    )
    student.until(lambda: student.page.code.source().text == CODE)


def test_every_network_that_was_trained_can_be_gone_back_to(new_student, monkeypatch):
    for games in (111, 222, 333):
        monkeypatch.setattr(training, "in_background", lambda *_, n=games: finished_training(n))
        student = new_student()
        lab = student.window.open_game("tic-tac-toe").labs.open("training")
        student.click(lab.start)
        student.sees(f"After {games} games")
        if games != 333:
            student.leave()
    student.pick(lab.earlier, "111 games")
    student.sees("After 111 games")
    student.pick(lab.earlier, "333 games")
    student.pick(lab.earlier, "222 games")
    assert [data["curve"][0][0] for _, data in lab.storage.earlier(training.FILE)] == [333, 111]
    assert stored.read(locate() / f"{training.FILE}.json")["curve"][0][0] == 222
