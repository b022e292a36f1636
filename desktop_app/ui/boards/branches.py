"""The branches of a decision tree: what they are called, and which lead to a node."""

from desktop_app.games.decision_tree import Path, TreeGame
from desktop_app.words import tr


def branch_name(game: TreeGame, path: Path) -> str:
    """Its label, or else the number by which a key or a bot chooses it."""
    return game.node(path).label or tr("Branch {number}").format(number=path[-1])


def way_to(path: Path) -> list[Path]:
    """The root, and every node from there down to this one."""
    return [path[:depth] for depth in range(len(path) + 1)]
