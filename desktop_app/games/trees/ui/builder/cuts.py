"""The alpha-beta exercise: which branches are cut, why, and how a student's answer compares."""

from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Literal

from desktop_app.core.translation import tr
from desktop_app.games.trees.rules import Node, Path, TreeGame, walk
from desktop_app.games.trees.ui.canvas import number_text
from desktop_app.solve.minimax import WIDE_OPEN, Minimax, Window

Mark = Literal["cut", "right", "missed", "wrong"]


def within(path: Path, tops: Collection[Path]) -> bool:
    return any(path[:length] in tops for length in range(len(path) + 1))


def true_cuts(root: Node) -> dict[Path, str]:
    """The branches that a search from left to right never enters, each with the reason."""
    game = TreeGame(root)
    search, cuts = Minimax(game), {}

    def visit(path: Path, window: Window) -> None:
        found = search.search(path, window).value
        for branch in search.branches(path, window):
            if branch.finding is not None:
                visit(branch.state, branch.window)
            else:
                cuts[branch.state] = _reason(game.node(path), found, window)

    visit((), WIDE_OPEN)
    return cuts


def _reason(parent: Node, found: float, window: Window) -> str:
    if parent.kind == "max":
        words = tr("Max has found {found} here, but Min can hold Max to {sure} another way.")
    else:
        words = tr("Min has found {found} here, but Max can get {sure} another way.")
    return words.format(found=number_text(found), sure=number_text(window[parent.kind == "max"]))


def marked(root: Node, answer: Collection[Path]) -> dict[Path, Mark]:
    """Cutting everything below a branch is as good as cutting the branch."""
    cuts = true_cuts(root)
    kept = [path for path, node in walk(root) if not node.children and not within(path, answer)]
    tops = [path for path in answer if not within(path[:-1], answer)]
    marks: dict[Path, Mark] = {path: "wrong" for path in tops if not within(path, cuts)}
    for cut in cuts:
        if not within(cut, [path for path, mark in marks.items() if mark == "wrong"]):
            marks[cut] = "missed" if any(within(leaf, [cut]) for leaf in kept) else "right"
    return marks


def with_new_numbers(node: Node, rng: Random) -> Node:
    if not node.children:
        return replace(node, value=Fraction(rng.randint(1, 20)))
    return replace(node, children=tuple(with_new_numbers(child, rng) for child in node.children))
