"""The page's decision tree: what its branches are called, and which lead to a node."""

from desktop_app.games.trees import players
from desktop_app.games.trees.rules import Path, TreeGame
from desktop_app.ui.match_model import MatchModel


def game_of(model: MatchModel) -> TreeGame:
    game = model.entry.game
    assert isinstance(game, TreeGame)
    return game


def branch_name(game: TreeGame, path: Path) -> str:
    """As a title: its label, or else the number by which a key or a bot chooses it."""
    name = players.branch_name(game, path[:-1], path[-1])
    return name if game.node(path).label else name.capitalize()


def way_to(path: Path) -> list[Path]:
    """The root, and every node from there down to this one."""
    return [path[:depth] for depth in range(len(path) + 1)]
