"""Who meets whom, and how often. `margins` says what a pairing and a trial are."""

from collections.abc import Sequence
from itertools import combinations
from math import ceil

from desktop_app.core.entry import Entry
from desktop_app.core.game import seed_for
from desktop_app.match.openings import opening_length
from desktop_app.match.tournament.fixture import Fixture
from desktop_app.match.tournament.model import TournamentPlan

Pairing = tuple[tuple[int, ...], ...]  # Its seatings.

# What each bot should play in all, for its luck to be measured well.
_ENOUGH_GAMES = 48
_ENOUGH_MATCHES, _ENOUGH_ROUNDS, _FEWEST_MATCHES = 120, 60_000, 12
_SMALL_CLASS = 16  # Seatings. Unless the length was given, fewer play as many games as this would.


def enough_trials(entry: Entry, plan: TournamentPlan, bots: int) -> int:
    """For each pairing with luck in it, in a field of so many. A spread takes at least two."""
    seatings = max(1, bots - 1) * (1 + entry.seats_differ) if entry.game.seats > 1 else 1
    wanted = max(_ENOUGH_GAMES, plan.at_least * plan.games * _SMALL_CLASS)
    if entry.game.repeated:
        wanted = max(_FEWEST_MATCHES, min(_ENOUGH_MATCHES, _ENOUGH_ROUNDS // plan.rounds))
    return max(2, plan.games, ceil(wanted / seatings))


def pairings(entry: Entry, field: Sequence[int]) -> list[Pairing]:
    groups = list(combinations(field, entry.game.seats))
    if not entry.seats_differ or entry.game.seats == 1:
        return [(seats,) for seats in groups]
    if opening_length(entry.game):
        return [(seats, seats[::-1]) for seats in groups]
    return [(seating,) for seats in groups for seating in (seats, seats[::-1])]


def fixtures(
    entry: Entry,
    plan: TournamentPlan,
    identities: Sequence[str],
    pairing: Pairing,
    trials: range,
) -> list[Fixture]:
    """The matches that hold these trials. Their luck does not depend on who else has entered."""

    def seed(seats: tuple[int, ...], trial: int) -> int:
        who = [identities[n] for n in seats] if len(seats) > 1 else []  # Alone: the same deals.
        return seed_for(plan.seed, "match", trial, *who)

    if entry.game.repeated:
        return [Fixture(s, seed(s, trial), plan.rounds) for trial in trials for s in pairing]
    if not trials:
        return []
    openings = seed(pairing[0], -1), trials.start
    return [Fixture(s, seed(s, trials.start), len(trials), *openings) for s in pairing]
