"""A player's habits in a repeated game, and whether luck could explain each of them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice
from math import exp, lgamma, log, sqrt
from typing import Any, NamedTuple

from desktop_app.core.game import Seat
from desktop_app.core.repeated import Move, Repeated
from desktop_app.match.record import winner_of

TOTALS, REPEATS, WIN, DRAW, LOSS = "totals", "repeats", "win", "draw", "loss"
# Up is a change to the move that beats the player's own last move, and down to the one that loses.
STAY, UP, DOWN, CHANGE = "stay", "up", "down", "change"

# Shared equally among a report's tests. It is under the 5% that is promised, because an opponent
# has some say in which rounds come after a win, and so in how many tries a test gets.
FALSE_ALARMS = 0.04


class Spell(NamedTuple):
    """One unbroken run of rounds."""

    seat: Seat
    mine: Sequence[Move]
    theirs: Sequence[Move]


@dataclass(frozen=True)
class Finding:
    """How often one choice was made, beside the fewest and most times that luck explains."""

    topic: str
    choice: str  # A move in `TOTALS`; otherwise a step from the last move.
    count: int
    tries: int
    chance: float
    low: int
    high: int
    move_name: str = ""  # In `TOTALS`.

    @property
    def share(self) -> float:
        return self.count / self.tries if self.tries else 0.0

    @property
    def is_habit(self) -> bool:
        return not self.low <= self.count <= self.high

    @property
    def too_few(self) -> bool:
        """Whether luck would explain any count at all."""
        return (self.low, self.high) == (0, self.tries)

    @property
    def strength(self) -> float:
        """Standard deviations from what is expected."""
        spread = sqrt(self.tries * self.chance * (1 - self.chance))
        return abs(self.count - self.tries * self.chance) / spread if spread else 0.0


@dataclass(frozen=True)
class Report:
    rounds: int
    findings: tuple[Finding, ...]

    @property
    def habits(self) -> tuple[Finding, ...]:
        """The findings that luck cannot explain, the strongest first."""
        habits = (each for each in self.findings if each.is_habit)
        return tuple(sorted(habits, key=lambda each: (-round(each.strength, 6), -each.share)))

    def about(self, topic: str) -> tuple[Finding, ...]:
        return tuple(each for each in self.findings if each.topic == topic)


def report(game: Repeated, spells: Iterable[Spell]) -> Report:
    """Counts pool over the spells. Both seats of the game must have the same moves."""
    moves, steps = game.strategies[0], _steps(game)
    counts: Counter[tuple[str, str]] = Counter()
    for seat, mine, theirs in spells:
        counts.update({(TOTALS, move): times for move, times in Counter(mine).items()})
        followed = Counter(zip(mine, theirs, islice(mine, 1, None), strict=False))
        for (last, other, then), times in followed.items():
            counts[REPEATS, steps[last, then]] += times
            counts[_outcome(game, seat, last, other), steps[last, then]] += times

    kinds = Counter(steps[moves[0], then] for then in moves)
    odds = {step: kinds[step] / len(moves) for step in (STAY, UP, DOWN, CHANGE) if step in kinds}
    topics = {TOTALS: dict.fromkeys(moves, 1 / len(moves)), REPEATS: odds, WIN: odds}
    if any(first == second for first, second in game.payoffs.values()):
        topics[DRAW] = odds
    topics[LOSS] = odds
    # Two choices mirror each other, so they make one test.
    tests = sum(1 if len(choices) == 2 else len(choices) for choices in topics.values())

    findings = []
    for topic, choices in topics.items():
        tries = sum(counts[topic, choice] for choice in choices)
        for choice, chance in choices.items():
            band = luck_band(tries, chance, FALSE_ALARMS / tests)
            count, name = counts[topic, choice], game.name_move(choice) if topic == TOTALS else ""
            findings.append(Finding(topic, choice, count, tries, chance, *band, move_name=name))
    return Report(findings[0].tries, tuple(findings))


def luck_band(tries: int, chance: float, risk: float) -> tuple[int, int]:
    """The likeliest counts, taken until luck falls outside them with at most that `risk`.

    The binomial odds are exact at any length. Counts that are equally likely go in together.
    """

    def odds(count: int) -> float:
        if not 0 <= count <= tries:
            return 0.0
        ways = lgamma(tries + 1) - lgamma(count + 1) - lgamma(tries - count + 1)
        return exp(ways + count * log(chance) + (tries - count) * log(1 - chance))

    low = high = int((tries + 1) * chance)
    inside = last = odds(low)
    below, above = odds(low - 1), odds(high + 1)
    while (best := max(below, above)) and (inside < 1 - risk or best > last * (1 - 1e-7)):
        if below > above:
            low, below = low - 1, odds(low - 2)
        else:
            high, above = high + 1, odds(high + 2)
        inside, last = inside + best, best
    return low, high


def logged_spells(
    game: Repeated, seat: Seat, results: Iterable[tuple[str, Sequence[Any]]]
) -> Iterator[Spell]:
    """The spells in rounds as the log of hand play keeps them. A damaged round is a break."""

    def read(result: tuple[str, Sequence[Any]]) -> tuple[Move, Move] | None:
        turns, moves = result
        if seat not in (0, 1) or turns not in ("01", "10") or len(moves) != 2:
            return None
        pair = moves[turns.index("0")], moves[turns.index("1")]
        legal = all(move in game.strategies[side] for side, move in enumerate(pair))
        return pair if legal else None

    for whole, run in groupby(map(read, results), bool):
        if whole:
            played = list(zip(*filter(None, run), strict=True))
            yield Spell(seat, played[seat], played[1 - seat])


def _outcome(game: Repeated, seat: Seat, mine: Move, theirs: Move) -> str:
    winner = winner_of(game.payoffs[(mine, theirs) if seat == 0 else (theirs, mine)])
    return DRAW if winner is None else WIN if winner == seat else LOSS


def _steps(game: Repeated) -> dict[tuple[Move, Move], str]:
    """What to call going from one move to another. Only a circle of three has up and down."""
    moves = game.strategies[0]
    results = {(a, b): _outcome(game, 0, b, a) for a in moves for b in moves}
    circle = all(
        results[a, a] == DRAW and sorted(results[a, b] for b in moves) == [DRAW, LOSS, WIN]
        for a in moves
    )
    if circle:
        return {pair: {DRAW: STAY, WIN: UP, LOSS: DOWN}[each] for pair, each in results.items()}
    return {(a, b): STAY if a == b else CHANGE for a, b in results}
