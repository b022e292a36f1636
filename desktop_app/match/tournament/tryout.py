"""A small part of a tournament for one bot, under the limits that it will meet in the whole.

In a class, a bot's starting allowance is spread over many tables at once, and is soon spent
unless the bot keeps to the pace. So here it gets only its tables' share, and must end no worse off.
"""

from collections.abc import Generator, Sequence
from contextlib import closing, suppress
from itertools import cycle, islice
from time import monotonic

from desktop_app.core.student_code import Limits, Problem, Source
from desktop_app.match.tournament import schedule
from desktop_app.match.tournament.model import Entrant, TournamentPlan
from desktop_app.match.tournament.room import Room
from desktop_app.match.tournament.rules import Fixture, TournamentRules
from desktop_app.match.tournament.waves import MOST_TABLES, Waves
from desktop_app.sandbox.contestant import Contestant, ask_all

_WARM_UP_ROUNDS = 3
_WARM_UP_SHARE = 0.2  # Of the starting allowance, for what a process does only once.


class _LongEnough(Exception):
    pass


def try_bot(
    contest: TournamentRules,
    plan: TournamentPlan,
    source: Source,
    house: Sequence[str],
    limits: Limits,
    seconds: float,
) -> Generator[float, None, Problem | None]:
    """Play `plan.games` matches or games in all, and yield the share that is done.

    Games stop after so many `seconds`. A match is played out, since its end may be its slow part.
    """
    entrants = [Entrant(source.name, "bot", source), *(Entrant(h, house=h) for h in house)]
    with closing(Room(contest, plan.seed, entrants, limits)) as room:
        bot, deadline = room.bots[0], monotonic() + seconds

        def watch(results: int) -> None:
            if not contest.game.repeated and monotonic() > deadline:
                raise _LongEnough

        if ask_all([(bot, bot.load_request())]):
            room.advance = watch
            with suppress(_LongEnough):
                yield from _play(room, bot, _lots(room, plan))
            bot.fail_if_behind()
        return room.problem(bot) if bot.failure else None


def _play(
    room: Room, bot: Contestant, lots: Sequence[Sequence[Fixture]]
) -> Generator[float, None, None]:
    waves, start, first = Waves(room), room.allowed.start, lots[0][0]
    bot.allow(start * _WARM_UP_SHARE)
    list(waves.play([first._replace(length=min(first.length, _WARM_UP_ROUNDS), seed=0)]))
    bot.allow(start * len(lots[0]) / MOST_TABLES if room.contest.game.seats > 1 else start)
    for done, lot in enumerate(lots, 1):
        list(waves.play(lot))
        yield done / len(lots)


def _lots(room: Room, plan: TournamentPlan) -> list[list[Fixture]]:
    """Those of one lot are played side by side: all the matches, or else a game in each seat."""
    contest = room.contest
    pairings = [
        pairing
        for opponent in room.house
        for pairing in schedule.pairings(contest, [0, opponent][: contest.game.seats])
    ]
    fixtures = [
        fixture
        for trial, pairing in enumerate(islice(cycle(pairings), plan.games))
        for fixture in schedule.fixtures(
            contest, plan, room.identities, pairing, range(trial, trial + 1)
        )
    ][: plan.games]
    size = len(fixtures) if contest.game.repeated else contest.game.seats
    return [fixtures[at : at + size] for at in range(0, len(fixtures), size)]
