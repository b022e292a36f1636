"""Tree search that asks a network where to look and who is ahead, instead of playing games out.

It picks moves by the PUCT rule of AlphaGo Zero (Silver and others, 2017), in any game of turns
between two seats with no luck and nothing hidden.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import exp, sqrt
from typing import Any

from desktop_app.core.game import AnyGame, Seat
from desktop_app.solve.network import Network, Numbers
from desktop_app.solve.tactics import Tactics

EXPLORATION = 1.5
DOUBT = 0.1  # A move not yet tried is taken to be this much worse than its position.
SURE = 1000  # A proven win is worth this, less the moves that it takes.

# For a state and its moves: their priors, and the value to the seat that is to move.
Guide = Callable[[Any, Sequence[Any]], tuple[list[float], float]]


@dataclass(frozen=True)
class Encoding:
    """What a network needs to know of a game."""

    game: AnyGame
    moves: Sequence[Any]  # In the order of the network's outputs.
    inputs: Callable[[Any], Numbers]
    # Ways to turn or flip a position: each is a new order for the inputs, and one for the moves.
    symmetries: Sequence[tuple[Sequence[int], Sequence[int]]] = ()

    def guide(self, network: Network) -> Guide:
        def ask(state: Any, moves: Sequence[Any]) -> tuple[list[float], float]:
            outputs, value = network(self.inputs(state))
            scores = dict(zip(self.moves, outputs.tolist(), strict=True))
            top = max(scores[move] for move in moves)
            raised = [exp(scores[move] - top) for move in moves]
            total = sum(raised)
            return [each / total for each in raised], float(value)

        return ask


class GuidedNode:
    """A move, and the position after it. `total` and `proof` are seat 0's."""

    __slots__ = ("children", "move", "prior", "proof", "seat", "state", "total", "visits")

    def __init__(self, move: Any, prior: float) -> None:
        self.move, self.prior = move, prior
        self.state: Any = None  # Until the move is tried.
        self.seat: Seat | None = None  # The one to move; None once the game is over.
        self.children: list[GuidedNode] = []
        self.visits, self.total = 0, 0.0
        self.proof: int | None = None  # Near SURE for a win, near -SURE for a loss, 0 for a draw.


def _sign(number: float) -> int:
    return (number > 0) - (number < 0)


class GuidedSearch:
    """With `proving`, it also works out sure wins and losses from the endings that it meets."""

    def __init__(self, game: AnyGame, guide: Guide, state: Any, *, proving: bool = True) -> None:
        self._game, self._guide, self._proving = game, guide, proving
        self.root = GuidedNode(None, 1.0)
        self._enter(self.root, state)
        self.root.visits, self.root.total = 1, self._judge(self.root)
        self.priors = [child.prior for child in self.root.children]
        self._side = -1 if self.root.seat else 1
        self._sound: Sequence[Any] = ()
        if proving:
            self._glance()

    def add_noise(self, noise: Sequence[float], share: float) -> None:
        """Mix noise into the first move's priors, so that games differ."""
        total = sum(noise)
        for child, extra in zip(self.root.children, noise, strict=True):
            child.prior += share * (extra / total - child.prior)

    def simulate(self) -> None:
        """Go down to a new position, ask the network about it, and back its answer up."""
        path = [self.root]
        while True:
            parent, node = path[-1], self._select(path[-1])
            path.append(node)
            if node.state is None:
                self._try(parent, node)
            if node.proof is not None or not node.children:
                break
        value = self._judge(node) if node.proof is None else _sign(node.proof)
        for each in path:
            each.visits += 1
            each.total += value
        if node.proof is not None:
            for each in reversed(path[:-1]):
                self._prove(each)

    def value(self, child: GuidedNode) -> float:
        """What one of the root's moves is worth to the seat that makes it, from -1 to 1."""
        if child.proof is not None:
            return self._side * _sign(child.proof)
        known = child if child.visits else self.root
        return self._side * known.total / known.visits

    def best(self) -> GuidedNode:
        """The quickest sure win, or else the most visited move that is not a sure loss.

        When all are lost, the slowest loss, and then the one that leaves the fewest wins at once.
        """

        def rank(child: GuidedNode) -> tuple[float, ...]:
            proof, sound = self._side * (child.proof or 0), child.move in self._sound
            return proof, sound, child.visits, self.value(child), child.prior

        return max(self.root.children, key=rank)

    def _select(self, node: GuidedNode) -> GuidedNode:
        side = -1 if node.seat else 1
        reach, untried = EXPLORATION * sqrt(node.visits), side * node.total / node.visits - DOUBT

        def appeal(child: GuidedNode) -> float:
            if child.proof and self._proving:
                return side * child.proof
            mean = side * child.total / child.visits if child.visits else untried
            return mean + reach * child.prior / (1 + child.visits)

        return max(node.children, key=appeal)

    def _enter(self, node: GuidedNode, state: Any) -> None:
        node.state = state
        if waiting := self._game.waiting(state):
            [node.seat] = waiting
        else:
            node.proof = SURE * _sign(self._game.scores(state)[0])

    def _try(self, parent: GuidedNode, child: GuidedNode) -> None:
        assert parent.seat is not None
        self._enter(child, self._game.play(parent.state, parent.seat, child.move))

    def _judge(self, node: GuidedNode) -> float:
        assert node.seat is not None
        moves = self._game.moves(node.state, node.seat)
        priors, value = self._guide(node.state, moves)
        node.children = list(map(GuidedNode, moves, priors))
        return -value if node.seat else value

    def _prove(self, node: GuidedNode) -> None:
        side = -1 if node.seat else 1
        proofs = [side * child.proof for child in node.children if child.proof is not None]
        if self._proving and proofs and (max(proofs) > 0 or len(proofs) == len(node.children)):
            node.proof = side * (max(proofs) - _sign(max(proofs)))

    def _glance(self) -> None:
        """Mark the first moves that end the game, or that a reply beats at once."""
        tactics = Tactics(self._game, self.root.state)
        self._sound = tactics.moves
        for child in self.root.children:
            self._try(self.root, child)
            beaten = tactics.lost or not (tactics.wins or child.move in tactics.moves)
            if beaten and child.proof is None:
                child.proof = -self._side * (SURE - 1)
        self._prove(self.root)
