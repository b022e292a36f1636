"""Changes to a tree, each of which gives a new one."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from desktop_app.games.trees.rules import Kind, Node, Path, node_at

LEAF = Node("leaf")
BLANK = Node("max", children=(LEAF, LEAF))


def changed(root: Node, path: Path, **fields: Any) -> Node:
    if not path:
        return replace(root, **fields)
    children = list(root.children)
    children[path[0]] = changed(children[path[0]], path[1:], **fields)
    return replace(root, children=tuple(children))


def _shared(children: Sequence[Node]) -> tuple[Node, ...]:
    return tuple(replace(child, odds=Fraction(1, len(children))) for child in children)


def _fair(node: Node) -> bool:
    return node.kind == "chance" and node.children == _shared(node.children)


def shared_equally(root: Node, path: Path) -> Node:
    return changed(root, path, children=_shared(node_at(root, path).children))


def with_kind(root: Node, path: Path, kind: Kind) -> Node:
    """A leaf loses its branches. Any other node has two at first, and starts with fair odds."""
    node = node_at(root, path)
    if kind == "leaf":
        return changed(root, path, kind=kind, children=())
    children = node.children or (Node("leaf", value=node.value), LEAF)
    if kind == "chance" and not any(child.odds for child in children):
        children = _shared(children)
    return changed(root, path, kind=kind, children=children)


def with_branch(root: Node, path: Path) -> Node:
    """A leaf becomes the other player's choice. Fair odds stay fair; else it gets what is left."""
    node = node_at(root, path)
    if node.kind == "leaf":
        after_max = path and node_at(root, path[:-1]).kind == "max"
        return with_kind(root, path, "min" if after_max else "max")
    spare = 1 - sum((child.odds for child in node.children), Fraction(0))
    new = replace(LEAF, odds=max(spare, Fraction(0))) if node.kind == "chance" else LEAF
    children = (*node.children, new)
    return changed(root, path, children=_shared(children) if _fair(node) else children)


def without(root: Node, path: Path) -> Node:
    """Fair odds stay fair, and a node that loses its last branch becomes a leaf."""
    above, parent = path[:-1], node_at(root, path[:-1])
    children = parent.children[: path[-1]] + parent.children[path[-1] + 1 :]
    if not children:
        return with_kind(root, above, "leaf")
    return changed(root, above, children=_shared(children) if _fair(parent) else children)
