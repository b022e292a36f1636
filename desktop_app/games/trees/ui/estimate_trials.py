"""Samples of a decision tree, kept beside the exact answers that they are closing in on."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random

from desktop_app.core.game import AnyDecision, AnyTurn, Decision
from desktop_app.games.trees.rules import Path, TreeGame, walk
from desktop_app.solve.expectiminimax import Expectiminimax
from desktop_app.solve.intervals import Interval, Mean, Range
from desktop_app.solve.sampler import play_on

Point = tuple[int, float, Interval]  # Samples, their mean, and its error band.
SPARSER = 1.02  # The history keeps a point each time that the count has grown by this much.


@dataclass
class NodeSamples:
    """The samples that start at one node."""

    start: Path
    exact: Fraction
    estimate: Mean
    last: Path | None = None  # The leaf that the latest one reached.
    _kept: list[Point] = field(default_factory=list)

    def add(self, leaf: Path, score: Fraction) -> None:
        self.last = leaf
        self.estimate.add(score)
        if not self._kept or self.estimate.count >= self._kept[-1][0] * SPARSER:
            self._kept.append(self._now())

    def _now(self) -> Point:
        return self.estimate.count, self.estimate.value, self.estimate.interval()

    @property
    def history(self) -> list[Point]:
        behind = self._kept and self._kept[-1][0] < self.estimate.count
        return [*self._kept, self._now()] if behind else [*self._kept]

    @property
    def caught(self) -> bool:
        """Whether the exact value is inside the error band, give or take rounding."""
        exact, (low, high) = float(self.exact), self.estimate.interval()
        return low - 1e-12 * abs(exact) <= exact <= high + 1e-12 * abs(exact)


class TreeSamples:
    """One trial for each first choice or, if the tree starts with no choice, one for it all.

    Later choices are the best ones, or else random. Every value is Max's, as in the tree.
    """

    def __init__(self, game: TreeGame, rng: Random, *, best_play: bool) -> None:
        self.game, self._rng, self.best_play = game, rng, best_play
        self._solver = Expectiminimax(game)
        self._options: dict[Path, list[int]] = {}  # The branches that a chooser may take.
        self.exact: dict[Path, Fraction] = {}  # What samples from each node come to on average.
        for path, node in reversed(list(walk(game.root))):
            if game.waiting(path):
                self._options[path] = self._choices(path)
            below = [odds * self.exact[after] for after, odds in self._next(path)]
            self.exact[path] = sum(below, Fraction(0)) if below else node.value
        starts = [(at,) for at in range(len(game.root.children))] if game.waiting(()) else [()]
        self.each = [
            NodeSamples(start, self.exact[start], Mean(self._range(start))) for start in starts
        ]
        self.visits: Counter[Path] = Counter()  # To each leaf.
        self.count = 0

    def _choices(self, path: Path) -> list[int]:
        values = self._solver.values(path)
        return [max(values, key=values.__getitem__)] if self.best_play else list(values)

    def _next(self, path: Path) -> list[tuple[Path, Fraction]]:
        if options := self._options.get(path):
            return [((*path, branch), Fraction(1, len(options))) for branch in options]
        return list(self.game.chance(path))

    def _range(self, start: Path) -> Range:
        values = [float(self.game.node(leaf).value) for leaf in self.leaves(start)]
        return min(values), max(values)

    def _policy(self, turn: AnyTurn, rng: Random) -> AnyDecision:
        return Decision(rng.choice(self._options[turn.view]))

    @property
    def has_later_choices(self) -> bool:
        return any(path for path in self._options)

    def sample(self) -> None:
        """One more for each trial."""
        for trial in self.each:
            leaf = play_on(self.game, trial.start, self._rng, self._policy)
            trial.add(leaf, self.game.node(leaf).value)
            self.visits[leaf] += 1
        self.count += 1

    def true_value(self, trial: NodeSamples) -> Fraction:
        """With best play, whichever way the samples are played."""
        return Fraction(self._solver.value(trial.start))

    def leaves(self, start: Path) -> dict[Path, Fraction]:
        """Where a sample from this node can end, with the chance of each."""
        if not (onward := self._next(start)):
            return {start: Fraction(1)}
        return {
            leaf: odds * rest for after, odds in onward for leaf, rest in self.leaves(after).items()
        }

    def first_uncertain(self) -> int:
        """The place of the first trial that can end in more than one way, or else 0."""
        return next((at for at, t in enumerate(self.each) if len(self.leaves(t.start)) > 1), 0)

    def missed(self, trial: NodeSamples) -> tuple[Path, Fraction] | None:
        """Of the leaves that no sample has reached, the one that matters most, and its chance."""
        unseen = [pair for pair in self.leaves(trial.start).items() if not self.visits[pair[0]]]

        def pull(pair: tuple[Path, Fraction]) -> float:
            return abs(float(self.game.node(pair[0]).value) - trial.estimate.value) * float(pair[1])

        return max(filter(pull, unseen), key=pull, default=None)
