"""The test cases for decision trees."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from random import Random

from desktop_app.games.trees.examples import leaf
from desktop_app.games.trees.rules import Kind, Node, TreeGame, as_lists
from desktop_app.lessons.challenges.cases import Case, TestCases, gives_number
from desktop_app.solve.expectiminimax import Expectiminimax


def _gamble(*branches: tuple[int, Node]) -> Node:
    """The odds are in tenths."""
    children = (replace(node, odds=Fraction(tenths, 10)) for tenths, node in branches)
    return Node("chance", "", children=tuple(children))


def _grown(rng: Random, depth: int, kind: Kind | None = None) -> Node:
    if depth == 0:
        return leaf(rng.randint(-9, 20))
    kinds: list[Kind] = ["max", "min", "chance"]
    depths = rng.choices((depth - 1, 0), (4, 1), k=rng.choice((2, 2, 3)))
    children = tuple(_grown(rng, each) for each in depths)
    if (kind := kind or rng.choice(kinds)) != "chance":
        return Node(kind, "", children=children)
    cuts = [0, *sorted(rng.sample(range(1, 10), len(children) - 1)), 10]
    return _gamble(*zip((high - low for low, high in pairwise(cuts)), children, strict=True))


def _case(given: object, root: Node) -> Case:
    return Case((given,), (float(Expectiminimax(TreeGame(root)).value(())),), str(given))


_GAMBLES = (
    _gamble((9, leaf(1)), (1, leaf(4))),
    _gamble((9, leaf(1)), (1, leaf(40))),
    _gamble((5, leaf(-2)), (3, leaf(0)), (2, leaf(10))),
)
_TREES = (
    Node("max", "", children=(_GAMBLES[0], leaf(2))),
    Node("min", "", children=(_GAMBLES[0], leaf(2))),
    leaf(-5),
)


def _gambles() -> Iterator[tuple[Node]]:
    rng = Random(0)
    yield from zip((*_GAMBLES, *(_grown(rng, 1, "chance") for _ in range(60))))


def _trees() -> Iterator[tuple[Node]]:
    rng = Random(0)
    yield from zip((*_TREES, *(_grown(rng, 1 + number // 30) for number in range(120))))


CASES = {
    "expected-value": TestCases(
        gives_number("expected_value", "gamble"),
        lambda root: _case(as_lists(root)[1], root),
        visible=tuple(zip(_GAMBLES)),
        hidden=_gambles,
    ),
    "expectiminimax": TestCases(
        gives_number("value", "tree"),
        lambda root: _case(as_lists(root), root),
        visible=tuple(zip(_TREES)),
        hidden=_trees,
    ),
}
