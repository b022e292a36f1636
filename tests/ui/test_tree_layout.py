from itertools import pairwise
from random import Random

import pytest

from desktop_app.ui.tree_layout import TreeLayout


@pytest.mark.parametrize("seed", range(10))
def test_nodes_never_overlap_and_parents_are_over_their_children(seed):
    rng, children = Random(seed), {0: []}
    for node in range(1, 200):
        children[rng.randrange(node)].append(node)
        children[node] = []
    layout = TreeLayout(0, children.get)
    assert len(layout.places) == 200
    for row in layout.rows:
        assert all(right.x - left.x > 0.999 for left, right in pairwise(row))
    for node in layout.places.values():
        if node.children:
            assert node.x == pytest.approx((node.children[0].x + node.children[-1].x) / 2)


def test_a_branch_tucks_under_its_folded_neighbours():
    layout = TreeLayout("", lambda key: [key + way for way in "abc"] if key in ("", "a") else [])
    assert [node.x for node in layout.rows[1]] == [-1, 0, 1]
    assert [layout.beside("b", steps) for steps in (-5, 1, 5)] == ["a", "c", "c"]


def test_a_very_deep_tree_is_laid_out():
    assert len(TreeLayout(0, lambda key: [key + 1] if key < 1500 else []).rows) == 1501
