from fractions import Fraction
from random import Random

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog

from desktop_app.games.trees.examples import pruning_exercise
from desktop_app.games.trees.files import saved_trees
from desktop_app.games.trees.rules import Node, TreeGame, walk
from desktop_app.games.trees.ui.branches import branch_name
from desktop_app.games.trees.ui.builder.cuts import marked, true_cuts, with_new_numbers, within
from desktop_app.games.trees.ui.builder.flow import ValueFlow
from desktop_app.games.trees.ui.builder.typed import exact_text, read_odds, read_value
from desktop_app.solve.minimax import Minimax
from desktop_app.workspace.folder import LOCK
from tests.ui.student import settle


def open_lab(student, example=""):
    student.window.open_game("trees")
    lab = student.page.labs.front
    lab.bring_up(example)
    return lab


def click_node(student, lab, path):
    settle()
    student.click(lab.canvas, lab.canvas.area_of(path).center().toPoint())


@pytest.mark.parametrize("text", ["0.9", "9/10", "90%", "0,9", " .9 ", "90 %", "9 / 10", "0,900"])
def test_ways_to_type_a_probability(text):
    assert read_odds(text) == Fraction(9, 10)


@pytest.mark.parametrize("text", ["", "90", "-0.1", "1/0", "nan", "1e9", "½", "0,1,2"])
def test_what_is_no_probability(text):
    with pytest.raises(ValueError, match=r"probability|divided"):
        read_odds(text)


def test_values_read_back_and_a_doubtful_comma_is_asked_about():
    for value in (Fraction(-5, 2), Fraction(1, 3), Fraction(0), Fraction(100)):
        assert read_value(exact_text(value)) == value
    with pytest.raises(ValueError, match=r"1000 or 1\.000"):
        read_value("1,000")


def test_the_cuts_are_what_the_search_leaves_out():
    for seed in range(30):
        root = with_new_numbers(pruning_exercise(), Random(seed))
        cuts = true_cuts(root)
        seen = [path for path, _ in walk(root) if not within(path, cuts)]
        assert len(seen) == Minimax(TreeGame(root)).search(()).visited
        leaves = [path for path, node in walk(root) if not node.children and path not in seen]
        assert marked(root, leaves) == dict.fromkeys(cuts, "right")


def test_a_tree_built_by_keyboard_is_played_saved_and_reopened(new_student):
    student = new_student()
    lab = open_lab(student)
    student.pick(lab.files.menu, "New tree")
    student.press("Down")
    student.type("kklGamble\n")
    assert lab.root.children[1].kind == "min"
    student.type("k")
    student.press("Down")
    student.type("40\np10%\n")
    assert "add up to 0.6" in lab.canvas.faults[(1,)]
    assert not lab.working.next.isEnabled()
    student.press("Left")
    student.type("plots")
    student.sees("Type a probability")
    student.type("\np0,9\nn")
    assert lab.working.headline.text.endswith("0.9 × 0 + 0.1 × 40 = 4")
    student.type("n")
    assert lab.working.headline.text == "Best choice: Gamble"
    assert lab.canvas.lit == {(1,), (1, 0), (1, 1)}
    root = lab.root
    student.press("Down")
    student.press("Delete")
    assert len(lab.root.children) == 1
    student.press("Ctrl+Z")
    student.press("Ctrl+Z")
    assert lab.canvas.faults
    student.press("Ctrl+Y")
    assert lab.root == root
    student.click("Play")
    assert student.page.model.entry.game.root == root
    student.window.close()
    assert open_lab(new_student()).root == root


def test_editing_by_mouse_naming_and_the_picture(student, tmp_path, monkeypatch):
    lab = open_lab(student, "slot-machine")
    click_node(student, lab, (1,))
    student.click("Chance")
    student.click("+ Add a branch")
    assert [each.odds for each in lab.root.children[1].children] == [Fraction(1, 3)] * 3
    for name in ("a/b", "Mine"):
        student.click(lab.files.name)
        student.press("Ctrl+A")
        lab.storage.flush()
        student.type(name + "\n")
        student.sees("cannot have /" if "/" in name else "Saved")
    student.until(lambda: saved_trees(lab.storage.workspace) == ["Mine.json"])
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "t"), ""))
    student.click("Picture")
    assert QImage(str(tmp_path / "t.png")).width() > 800
    (lab.storage.workspace.root / "trees" / "Torn.json").write_text('{"format"')
    root = lab.root
    student.pick(lab.files.menu, "Torn")
    student.sees("damaged at line 1")
    assert lab.root == root


def test_a_tree_is_saved_once_the_folder_can_be_written(student):
    lab = open_lab(student, "slot-machine")
    lab.storage.wait()
    obstacle = lab.storage.workspace.root / LOCK
    obstacle.unlink()
    obstacle.mkdir()
    student.click("+ Add a branch")
    student.sees("cannot be saved")
    obstacle.rmdir()
    student.click("Try again")
    student.until(lambda: saved_trees(lab.storage.workspace) and not lab.storage.trouble)


def test_a_chip_that_cannot_be_used_looks_different(student):
    lab = open_lab(student, "slot-machine")
    faded = lab.undo.grab().toImage()
    student.click("Find the tie")
    assert lab.undo.grab().toImage() != faded


def test_the_slot_machine_breaks_even_at_1_in_101(student):
    lab = open_lab(student, "slot-machine")
    assert "101" not in lab.guides["slot-machine"].even.text()
    student.click("Find the tie")
    assert lab.guides["slot-machine"].slider.accessibleDescription() == "Chance to win: 1/101"
    assert lab.working.headline.text == "It is a tie: Pull = Walk away"
    lab.guides["slot-machine"].slider.setFocus()
    student.press("Right")
    assert lab.working.headline.text == "Best choice: Pull"
    student.press("Left")
    student.press("Left")
    assert lab.working.headline.text == "Best choice: Walk away"
    lab.storage.flush()
    assert not saved_trees(lab.storage.workspace)


def test_forty_flips_the_choice_but_not_plain_minimax(student):
    lab = open_lab(student, "four-or-forty")
    for prize, worth, best in ((40, "4.9", (0,)), (4, "1.3", (1,))):
        student.click(lab.guides["four-or-forty"].chips[prize])
        assert lab.canvas.values[(0,)] == worth
        assert [path for path in lab.canvas.lit if len(path) == 1] == [best]
        assert [path for path in lab.working.twin.lit if len(path) == 1] == [(1,)]


def test_the_exercise_is_marked(student):
    lab = open_lab(student, "pruning")
    for path in ((0, 1, 1), (0, 0, 1)):
        click_node(student, lab, path)
    student.click("Check")
    marks = {(0, 1, 1): "right", (0, 0, 1): "wrong", (1, 1): "missed", (2, 1): "missed"}
    assert lab.canvas.marks == marks
    click_node(student, lab, (1, 1))
    student.sees("Min has found 2 here, but Max can get 5")
    student.click(lab.exercise.again)
    for path in ((0, 1, 1), (1, 1), (2, 1)):
        click_node(student, lab, path)
    student.click("Check")
    assert lab.working.headline.text == "All correct! Found 3 of 3."


def test_an_unlabelled_branch_has_one_number_everywhere():
    root = Node("max", children=(Node("leaf", value=Fraction(1)), Node("leaf", value=Fraction(2))))
    assert ValueFlow(root).verdict() == "Best choice: branch 1"
    assert branch_name(TreeGame(root), (1,)) == "Branch 1"


def saved_tree(student):
    lab = open_lab(student)
    student.click(lab.files.name)
    student.press("Ctrl+A")
    student.type("Homework\n")
    student.sees("Saved")
    return lab, lab.storage.workspace.root / "trees" / "Homework.json"


def test_a_tree_is_deleted_only_after_asking_and_stays_deleted(student):
    lab, path = saved_tree(student)
    student.pick(lab.files.menu, "Delete this tree")
    student.click("Keep it")
    lab.storage.flush()
    assert path.exists()
    student.click("+ Add a branch")
    student.pick(lab.files.menu, "Delete this tree")
    student.sees("Delete Homework?")
    student.click("Delete it")
    student.sees("Deleted Homework.")
    lab.storage.flush()
    assert saved_trees(lab.storage.workspace) == []


def test_a_tree_that_was_changed_elsewhere_is_not_deleted(student):
    lab, path = saved_tree(student)
    path.write_bytes(theirs := path.read_bytes().replace(b"Beach", b"Dunes"))
    student.pick(lab.files.menu, "Delete this tree")
    student.click("Delete it")
    student.sees("It was changed somewhere else.")
    assert path.read_bytes() == theirs


@pytest.mark.parametrize("text", ["-7", ".5", "-.25", "12"])
def test_a_number_typed_on_a_leaf_keeps_its_sign_and_its_point(student, text):
    lab = open_lab(student)
    click_node(student, lab, (0, 0))
    student.type(text + "\n")
    assert lab.root.children[0].children[0].value == Fraction(text)
    assert not lab.canvas.steered
