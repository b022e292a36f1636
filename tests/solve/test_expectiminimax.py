from fractions import Fraction
from itertools import product

import pytest

from desktop_app.games.tic_tac_toe import rules as tic_tac_toe
from desktop_app.games.trees.examples import four_or_forty, slot_machine, treasure_hunt
from desktop_app.games.trees.rules import TreeGame, walk
from desktop_app.solve import expectiminimax
from desktop_app.solve.expectiminimax import Expectiminimax
from tests.solve.chance_games import UNSEEN, HiddenCoin, random_tree


def values(root):
    return Expectiminimax(TreeGame(root)).values(())


def plans(root, kind):
    """Every way to fix one side's choices before the game begins."""
    widths = {path: len(node.children) for path, node in walk(root) if node.kind == kind}
    return [
        dict(zip(widths, picks, strict=True)) for picks in product(*map(range, widths.values()))
    ]


def outcome(node, plan, path=()):
    if path in plan:
        return outcome(node.children[plan[path]], plan, (*path, plan[path]))
    below = enumerate(node.children)
    return node.value + sum(child.odds * outcome(child, plan, (*path, at)) for at, child in below)


def test_changing_4_to_40_flips_the_choice():
    assert values(four_or_forty(4)) == {0: Fraction("1.3"), 1: 2}
    assert values(four_or_forty(40)) == {0: Fraction("4.9"), 1: 2}


def test_the_slot_machine_breaks_even_at_1_in_101():
    pulls = [values(slot_machine(Fraction(1, n)))[0] for n in (102, 101, 100)]
    assert pulls[0] < pulls[1] == 0 < pulls[2]
    assert [values(slot_machine(odds))[0] for odds in (0, 1)] == [-1, 100]


def test_it_agrees_with_trying_every_pair_of_plans():
    for seed in range(60):
        root = random_tree(seed, levels=3)
        replies = plans(root, "min")
        best = max(min(outcome(root, a | b) for b in replies) for a in plans(root, "max"))
        search, seat = Expectiminimax(TreeGame(root)), int(root.kind == "min")
        assert search.value(()) == best
        assert type(search.value(())) is Fraction
        assert max(search.values(()).values()) == (-best if seat else best)
        assert search.values_in((), seat) == search.values(())


def test_later_choices_cannot_use_a_secret_unless_it_has_been_seen():
    search = Expectiminimax(HiddenCoin())
    assert search.values(("T", ()))["wait"] == 1
    fair = {"take": Fraction(1, 2), "wait": Fraction(1, 3), "peek": Fraction(3, 4)}
    assert search.values_in(UNSEEN, 0) == fair


def test_depth_counts_moves_but_not_luck():
    game = TreeGame(treasure_hunt())
    search = Expectiminimax(game, evaluate=lambda path: Fraction(100))
    assert search.value((), 0) == 100
    assert search.values((), 1) == {0: 100, 1: 100, 2: 0}
    assert search.values((), 2) == search.values(()) == {0: 1, 1: 3, 2: 0}
    assert Expectiminimax(game).values((), 1) == {0: 0, 1: 0, 2: 0}


def test_nobody_has_a_move_at_a_leaf_or_at_lucks_turn():
    search = Expectiminimax(TreeGame(slot_machine()))
    assert search.values((0,)) == search.values((1,)) == {}


def test_each_position_is_worked_out_once():
    search = Expectiminimax(tic_tac_toe.GAME)
    assert search.value(tic_tac_toe.EMPTY) == 0
    assert search.visited == 5478


def test_slices_can_be_dropped_and_memory_cleared_without_changing_the_answer(monkeypatch):
    monkeypatch.setattr(expectiminimax, "SLICE_SECONDS", -1)
    monkeypatch.setattr(expectiminimax, "MOST_REMEMBERED", 3)
    search = Expectiminimax(TreeGame(treasure_hunt()))
    work = search.values_in_steps((), 0)
    for _ in range(8):
        next(work)
    assert search.values(()) == expectiminimax.finish(work) == {0: 1, 1: 3, 2: 0}
    assert search.value((1,)) == pytest.approx(3)
