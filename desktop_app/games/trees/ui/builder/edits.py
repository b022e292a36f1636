"""Changes to a tree, each of which gives a new one, and the way back from them."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from desktop_app.games.trees.rules import Kind, Node, Path, node_at

LEAF = Node("leaf")
BLANK = Node("max", children=(LEAF, LEAF))
MOST_UNDOS = 200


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


def without_luck(node: Node) -> Node:
    """The tree that plain minimax sees: Min chooses wherever luck did."""
    kind = "min" if node.kind == "chance" else node.kind
    return replace(node, kind=kind, children=tuple(map(without_luck, node.children)))


class TreeDraft:
    """A tree with its undo and redo. Each step remembers the node at which it was made."""

    def __init__(self, root: Node) -> None:
        self.root = root
        self.past: list[tuple[Node, Path]] = []
        self.future: list[tuple[Node, Path]] = []
        self._gesture: object = None

    def change(self, root: Node, at: Path, gesture: object = None) -> None:
        """Changes that follow each other in one `gesture`, such as typing, are undone as one."""
        if gesture is None or gesture != self._gesture:
            self.past = [*self.past[1 - MOST_UNDOS :], (self.root, at)]
        self.root, self.future, self._gesture = root, [], gesture

    def travel(self, *, back: bool) -> Path | None:
        """Undo or redo, and say where. None if there is no such step."""
        source, target = (self.past, self.future) if back else (self.future, self.past)
        if not source:
            return None
        root, at = source.pop()
        target.append((self.root, at))
        self.root, self._gesture = root, None
        return at
