"""A student's bot against every opponent, in a two-seat game without chance or secrets."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from desktop_app.analysis.bot_games import BotGames
from desktop_app.analysis.bot_positions import Positions
from desktop_app.analysis.proof import Tally
from desktop_app.analysis.proof_budget import SECONDS, Failure, ProofBudget, Steps
from desktop_app.core.entry import Entry
from desktop_app.core.game import Seat
from desktop_app.core.student_code import Limits, Problem, Source
from desktop_app.core.translation import later, tr
from desktop_app.sandbox.prover import Doubt

UNLOADED = later("Your file did not load, so no game was played.")
_COLD_GAMES = 3
_DOUBTS = {
    Doubt.BRANCHES: later("Your bot's random choices can go too many ways to try them all."),
    Doubt.UNCOUNTABLE: later(
        "Your bot uses random numbers, like random.random(), that have too many values to try, "
        "so use random.randint or random.choice to get a proof."
    ),
    Doubt.STOPPED: later("Your bot had to be stopped before everything it can do was tried."),
    Doubt.MEMORY: later(
        "Your bot can remember things between moves, so it may not always treat a board the "
        "same way."
    ),
    Doubt.SEED: later(
        "Your bot calls random.seed during a move, so its random choices depend on each other."
    ),
    Doubt.TOP_LEVEL: later(
        "Your file makes a random choice as it loads, so your bot can differ from game to game."
    ),
    Doubt.OUTSIDE: later("Your bot uses {name}, so more than the board may decide its move."),
    Doubt.WARM: later(
        "Your bot works once its cache has filled up, but each game starts with the cache as "
        "your file left it."
    ),
    Doubt.SIZE: later("Your file is too big to check all of it."),
}


@dataclass(frozen=True)
class Proof:
    """What came of the check. Every game counted can really happen, proof or not."""

    tallies: tuple[Tally, ...]  # For each seat.
    exhaustive: bool
    doubt: str = ""  # When it is not exhaustive, a sentence that says why.
    failures: tuple[Failure, ...] = ()  # Shortest first, and one for each line and cause.
    load_problem: Problem | None = None

    @property
    def never_loses(self) -> bool:
        """Whether no loss was found. That is a proof only if `exhaustive`."""
        return self.load_problem is None and not any(tally.lost for tally in self.tallies)

    @classmethod
    def unloaded(cls, problem: Problem) -> "Proof":
        return cls((Tally(), Tally()), False, tr(UNLOADED), load_problem=problem)


def prove(
    entry: Entry, source: Source, limits: Limits, wait: float = 0.002
) -> Generator[int, None, Proof]:
    """Yields the count of positions tried, blocking at most `wait` seconds. Close it to stop."""
    game, budget = entry.game, ProofBudget(entry, source, limits, wait)
    positions = Positions(budget)

    def first_turns() -> list[tuple[Seat, Any]]:
        start = game.start()
        replies = [(1, game.play(start, 0, move)) for move in game.moves(start, 0)]
        return [(0, start)] * _COLD_GAMES + replies

    if problem := (yield from examine(budget, positions, positions.explore(), first_turns)):
        return Proof.unloaded(problem)
    if positions.spoilt:
        return (yield from _tested(budget, positions))
    doubt = doubt_in(positions, budget)
    tallies = yield from positions.tallies()
    return Proof(tallies, not doubt, doubt, (yield from budget.failures()))


def examine(
    budget: ProofBudget,
    positions: Positions,
    asking: Steps[None],
    cold_starts: Callable[[], list[tuple[Seat, Any]]],
) -> Steps[Problem | None]:
    """Load the bot and run `asking`, which fills `positions`. Returns why it did not load.

    Earlier questions fill a cache, without which the bot may be too slow or recurse too deep.
    So a bot that has one also plays a game from each seat and state of `cold_starts`.
    """
    with closing(positions):
        loaded = yield from positions.load()
        if loaded.ended:
            return (yield from budget.explained(loaded.faults[0], ()))
        budget.seconds = 0.0
        if not loaded.doubt:
            yield from asking
    if loaded.caches and positions.complete and not positions.doubt:
        with closing(BotGames(cold := budget.another())) as games:
            if not (yield from games.confirm(cold_starts(), positions.foresaw)):
                positions.doubt = Doubt.WARM
        budget.tried = cold.tried
    return None


def _tested(budget: ProofBudget, positions: Positions) -> Steps[Proof]:
    budget.start_over()
    with closing(BotGames(budget)) as games:
        yield from games.play()
    sentence = doubt_in(positions, budget)
    return Proof(games.tallies(), False, sentence, (yield from budget.failures()))


def doubt_in(positions: Positions, budget: ProofBudget) -> str:
    """Why the answers found are no proof; empty if they are one."""
    if positions.doubt:
        return tr(_DOUBTS[positions.doubt]).format(name=positions.culprit)
    if positions.complete:
        return ""
    if budget.out_of_time:
        return tr("Trying every game would take more than {n} seconds.").format(n=SECONDS)
    return tr(_DOUBTS[Doubt.STOPPED])
