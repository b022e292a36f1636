"""The players of a decision tree."""

from dataclasses import replace
from functools import partial
from random import Random

from desktop_app.core.explain import Values, Why
from desktop_app.core.game import AnyDecision, AnyTurn, Decision, Seat
from desktop_app.core.translation import tr
from desktop_app.games.trees.rules import Node, Path, TreeGame
from desktop_app.players.chance import ExpectiminimaxPlayer, SamplerPlayer, verdict
from desktop_app.players.simple import at_random
from desktop_app.solve.expectiminimax import Expectiminimax


def branch_name(game: TreeGame, view: Path, move: int) -> str:
    return game.node((*view, move)).label or tr("branch {number}").format(number=move)


def against(root: Node, seat: Seat = 0) -> Node:
    """The tree as plain minimax sees it: this seat's opponent chooses at every chance node."""
    children = tuple(against(child, seat) for child in root.children)
    if root.kind == "chance":
        return replace(root, kind="max" if seat else "min", children=children)
    return replace(root, children=children)


def exact(game: TreeGame) -> ExpectiminimaxPlayer:
    return ExpectiminimaxPlayer(TreeGame(game.root), naming=partial(branch_name, game))


def sampler(game: TreeGame, samples: int = 200) -> SamplerPlayer:
    """It imagines every later choice as random, so it can be wrong however long it tries."""
    return SamplerPlayer(game, at_random, samples, partial(branch_name, game))


class Pessimist:
    """Plain minimax: it knows nothing of odds, and so treats luck as an enemy."""

    def __init__(self, game: TreeGame) -> None:
        self._naming = partial(branch_name, game)
        self._searches = [Expectiminimax(TreeGame(against(game.root, seat))) for seat in (0, 1)]

    def __call__(self, turn: AnyTurn, rng: Random) -> AnyDecision:
        values = self._searches[turn.seat].values(turn.view)
        best, choice = verdict(turn, values, self._naming)
        how = tr("Ignoring the odds, {me} expected the worst at every step.")
        rows = tuple((move, float(value), None) for move, value in values.items())
        return Decision(best, Why(f"{how} {choice}", Values(rows)))
