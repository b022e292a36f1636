"""A simulated group, paired at random each round, whose even totals hide a habit.

The arrangement is that of Wang, Xu and Zhou (2014). The players are not theirs: each follows
win-stay, lose-shift in some share of rounds, and otherwise plays at random.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from desktop_app.core.game import stream
from desktop_app.core.repeated import Move
from desktop_app.games.rps.rules import MOVES
from desktop_app.student_lib.rps import beat, score

PLAYERS = 6
ROUNDS = 300
WIN, DRAW, LOSS = 1, 0, -1
STAY, UP, DOWN = range(3)  # Up is to the move that beats one's own last move.


class Round(NamedTuple):
    pairs: tuple[tuple[int, int], ...]
    moves: tuple[Move, ...]  # Each player's.
    outcomes: tuple[int, ...]


class Counts(NamedTuple):
    """Over all the players."""

    totals: Counter[Move]
    steps: dict[int, Counter[int]]  # After each outcome, how often they stayed, went up or down.

    @property
    def guessed(self) -> float:
        """The share of moves that one who knows the habit gets right, after a win or a loss."""
        chances = self.steps[WIN].total() + self.steps[LOSS].total()
        return (self.steps[WIN][STAY] + self.steps[LOSS][DOWN]) / max(1, chances)


def simulate(strength: float, seed: int) -> list[Round]:
    """`strength`, from 0 to 1, is how often a player goes by the habit rather than by luck."""
    if not 0 <= strength <= 1:
        raise ValueError(f"The habit's strength is from 0 to 1, not {strength}.")
    rng = stream(seed, "group")
    rounds: list[Round] = []
    for _ in range(ROUNDS):
        last = rounds[-1] if rounds else None
        moves = tuple(_move(player, last, strength, rng) for player in range(PLAYERS))
        order = rng.sample(range(PLAYERS), PLAYERS)
        pairs = tuple(zip(order[::2], order[1::2], strict=True))
        partner = dict(pairs) | {second: first for first, second in pairs}
        outcomes = tuple(score(moves[each], moves[partner[each]]) for each in range(PLAYERS))
        rounds.append(Round(pairs, moves, outcomes))
    return rounds


def count(rounds: Sequence[Round]) -> Counts:
    steps: dict[int, Counter[int]] = {outcome: Counter() for outcome in (WIN, DRAW, LOSS)}
    for before, after in pairwise(rounds):
        for outcome, old, new in zip(before.outcomes, before.moves, after.moves, strict=True):
            steps[outcome][STAY if new == old else UP if new == beat(old) else DOWN] += 1
    return Counts(Counter(move for each in rounds for move in each.moves), steps)


def _move(player: int, last: Round | None, strength: float, rng: Random) -> Move:
    by_habit, by_luck = rng.random() < strength, rng.choice(MOVES)
    if last is None or not by_habit or last.outcomes[player] == DRAW:
        return by_luck
    mine = last.moves[player]
    return mine if last.outcomes[player] == WIN else beat(beat(mine))
