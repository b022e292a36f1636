"""Where the nodes of a tree go: parents over the middle of their children, and no overlaps.

Neighbouring branches are pushed together until their outlines meet, after Reingold and Tilford,
"Tidier Drawings of Trees" (1981). A place is measured in node widths from the root.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
Outline = list[tuple[float, float]]  # A branch's leftmost and rightmost place at each depth.
BETWEEN_COUSINS = 1.3


@dataclass(eq=False, slots=True)
class Placed(Generic[K]):
    key: K
    parent: "Placed[K] | None"
    depth: int
    x: float = 0.0
    children: "list[Placed[K]]" = field(default_factory=list)


class TreeLayout(Generic[K]):
    """Asks only for the children of nodes that it places, so a folded branch costs nothing."""

    def __init__(self, root: K, children: Callable[[K], Sequence[K]]) -> None:
        self.root = Placed(root, None, 0)
        self.rows: list[list[Placed[K]]] = []  # Each runs from left to right.
        level = [self.root]
        while level:
            self.rows.append(level)
            for node in level:
                node.children = [Placed(key, node, node.depth + 1) for key in children(node.key)]
            level = [child for node in level for child in node.children]
        self.places = {node.key: node for level in self.rows for node in level}
        outlines: dict[Placed[K], Outline] = {}
        for node in reversed(self.places.values()):
            outlines[node] = _pack(node.children, [outlines.pop(each) for each in node.children])
        for node in self.places.values():
            if node.parent is not None:
                node.x += node.parent.x

    def beside(self, key: K, steps: int) -> K:
        """So many places to the right in the same row, or as far as it goes."""
        node = self.places[key]
        level = self.rows[node.depth]
        return level[max(0, min(len(level) - 1, level.index(node) + steps))].key


def _pack(children: Sequence[Placed[K]], outlines: Sequence[Outline]) -> Outline:
    """Place children relative to their parent, and give the outline of the whole branch."""
    if not children:
        return [(0.0, 0.0)]
    whole: Outline = []
    for child, outline in zip(children, outlines, strict=True):
        needs = [
            right - left + (BETWEEN_COUSINS if depth else 1)
            for depth, ((_, right), (left, _)) in enumerate(zip(whole, outline, strict=False))
        ]
        child.x = max(needs, default=0.0)
        for depth, (left, right) in enumerate(outline):
            if depth < len(whole):
                whole[depth] = (whole[depth][0], right + child.x)
            else:
                whole.append((left + child.x, right + child.x))
    middle = children[-1].x / 2
    for child in children:
        child.x -= middle
    return [(0.0, 0.0), *((left - middle, right - middle) for left, right in whole)]
