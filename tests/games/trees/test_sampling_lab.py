"""Playing down a decision tree, and sampling one."""

import json
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from desktop_app.games.trees.rules import TreeGame, from_data
from desktop_app.games.trees.ui.estimate_trials import TreeSamples
from desktop_app.games.trees.ui.estimate_words import verdict
from desktop_app.match.live import saved
from desktop_app.match.live.seat import PERSON, Who
from tests.paths import SAMPLES


def leaf(value, label="", odds=0):
    return {"kind": "leaf", "value": value, "label": label, "odds": odds}


def node(kind, *children, label="", odds=0):
    return {"kind": kind, "children": list(children), "label": label, "odds": odds}


COIN = node("chance", leaf(10, "Heads", "1/4"), leaf(-2, "Tails", "3/4"), label="Toss")
DEAL = node("min", leaf(8, "Kind"), leaf(0, "Mean"), label="Deal")
TREE = node("max", COIN, DEAL)
LOTTERY = node("chance", leaf(1_000_000, odds="1/100000"), leaf(0, odds="99999/100000"))


def open_tree(student, tree, view):
    student.window.open_game("trees")
    lab = student.page.labs.open(view)
    student.page.model.vary(tree)
    if lab is not None:
        lab.rng.seed(1)
    return lab or student.page.board


def click_node(student, canvas, path):
    student.until(lambda: canvas.isVisible() and not canvas.gliding)
    student.click(canvas, canvas.area_of(path).center().toPoint())


def test_a_click_chooses_a_branch_and_luck_is_seen_to_follow(student):
    board = open_tree(student, TREE, "play")
    click_node(student, board.canvas, (0, 1))
    assert not student.match.record.plays
    click_node(student, board.canvas, (0,))
    student.sees("Luck picked")
    [result] = student.match.record.results
    assert board.canvas.lit == {(), (0,), result.state}
    student.sees("Max scores 10." if result.state == (0, 0) else "Max scores −2.")


def test_a_key_chooses_and_why_shows_the_reply(student):
    board = open_tree(student, TREE, "play")
    board.setFocus()
    student.type("71")
    student.sees("Max chose “Deal”. Min chose “Mean”. Max scores 0.")
    assert student.page.why.bars.accessibleName() == "Kind −8; Mean 0, best, chosen"
    student.type("n")
    student.until(lambda: board.canvas.choices == [(0,), (1,)])
    assert not student.page.why.bars.bars


def test_the_board_follows_a_new_tree_with_its_values(student):
    board = open_tree(student, TREE, "play")
    student.click(board.values)
    assert board.canvas.text_in(()) == "1"
    student.page.model.vary(node("max", leaf(3), leaf(5), leaf(4)))
    assert board.canvas.text_in(()) == "5"
    assert len(board.canvas.choices) == 3


def test_why_says_how_many_samples_a_sampler_took(student):
    open_tree(student, TREE, "play")
    student.page.model.restart([PERSON, Who("built-in", "sampler")])
    student.page.board.setFocus()
    student.type("1")
    student.until(lambda: "200 times" in student.page.why.key.text())


def test_whiskers_stay_within_the_leaves_of_their_branch(student):
    open_tree(student, node("max", COIN, leaf(3)), "play")
    student.match.tune("sampler", "samples=2")
    student.page.model.restart([Who("built-in", "sampler"), PERSON])
    student.until(lambda: student.page.why.bars.bars)
    toss, sure = student.page.why.bars.bars
    assert -2 <= toss.whisker.low < toss.whisker.high <= 10
    assert (sure.whisker, sure.figure) == ((3, 3), "3")


def test_a_samplers_reason_from_a_format_1_match_gets_possible_whiskers(student):
    data = json.loads((SAMPLES / "match-sampler-1.json").read_text(encoding="utf-8"))["data"]
    student.window.open_game("trees")
    student.page.labs.play()
    model = student.page.model
    model.replace(saved.from_data(data, model.entry, model.limits, Path()))
    student.until(lambda: student.page.why.bars.bars)
    leaves = [(1, 5), (-2, 10), (-4, 12)]
    for bar, (least, most) in zip(student.page.why.bars.bars, leaves, strict=True):
        assert least <= bar.whisker.low <= bar.value < bar.whisker.high <= most


def test_estimates_close_in_and_the_last_trips_are_lit(student):
    lab = open_tree(student, TREE, "estimate")
    student.click("Sample 1")
    toss, deal = lab.trials.each
    assert lab.canvas.lit == {(), (0,), toss.last, (1,), (1, 1)}
    student.click("+100")
    student.until(lambda: not lab.steps.left)
    low, high = toss.estimate.interval()
    student.type("3")
    student.until(lambda: not lab.steps.left)
    student.sees("Samples of each branch: 10,101")
    assert toss.estimate.value == pytest.approx(1, abs=0.2)
    assert toss.estimate.interval().high - toss.estimate.value == pytest.approx(
        (high - low) / 20, rel=0.2
    )
    assert lab.chart.canvas.lines[0].points[-1] == (10_101, toss.estimate.value)
    click_node(student, lab.canvas, (1,))
    assert lab.chart.canvas.target.value == deal.estimate.value == 0


def test_random_play_is_said_to_close_in_on_another_value(student):
    lab = open_tree(student, TREE, "estimate")
    student.click("At random")
    student.pick(lab.branch, "Deal")
    student.sees("“Deal” closes in on 4. With best play it is worth 0.")
    student.click("+100")
    student.until(lambda: not lab.steps.left)
    assert lab.trials.each[1].estimate.value == pytest.approx(4, abs=1.5)


def test_stop_keeps_the_samples_and_a_new_tree_drops_them(student):
    lab = open_tree(student, TREE, "estimate")
    student.click("+10,000")
    student.click(lab.again)
    assert not lab.steps.left and 0 < lab.trials.count < 10_000
    student.page.model.restart()
    assert lab.trials.count
    student.page.labs.play()
    student.page.model.vary(DEAL)
    student.page.labs.open("estimate")
    student.click("Sample 1")
    assert [(bar.name, bar.best) for bar in lab.bars.bars] == [("Kind", False), ("Mean", True)]
    assert lab.trials.count == 1


@pytest.mark.parametrize("tree", [leaf(7), COIN, node("max", *map(leaf, range(12)))])
def test_trees_of_any_shape_are_sampled_and_drawn(student, tree):
    lab = open_tree(student, tree, "estimate")
    student.click("Sample 1")
    student.click("Sample 1")
    assert sum(lab.trials.visits.values()) == 2 * len(lab.trials.each)
    assert not lab.grab().isNull()
    student.page.labs.play()
    assert not student.page.board.grab().isNull()


def test_tree_and_chart_take_turns_where_room_is_short(student):
    lab = open_tree(student, TREE, "estimate")
    student.click("Lesson")
    student.click("Code")
    student.until(lambda: not lab.chart.isVisible())
    student.click("+100")
    assert lab.chart.isVisible() and not lab.canvas.isVisible()
    student.click("See tree")
    assert lab.canvas.isVisible() and not lab.chart.isVisible()


def test_the_band_leaves_room_for_a_rare_prize_and_names_it():
    trials = TreeSamples(TreeGame(from_data(LOTTERY)), Random(1), best_play=True)
    for _ in range(100):
        trials.sample()
    [trial] = trials.each
    assert (trial.exact, trial.estimate.interval().low, trial.caught) == (10, 0, True)
    assert trials.missed(trial) == ((0,), Fraction(1, 100_000))
    assert verdict(trials, trial).startswith("The exact value is inside the band. No sample has")


def test_the_band_holds_the_exact_value_about_19_times_in_20():
    game, rng, caught = TreeGame(from_data(COIN)), Random(2), 0
    for _ in range(200):
        trials = TreeSamples(game, rng, best_play=True)
        for _ in range(150):
            trials.sample()
        caught += trials.each[0].caught
    assert 178 <= caught <= 198
