"""A quick trial of a bot against random moves, to find the mistakes that only playing shows."""

from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from time import monotonic

from desktop_app.catalogue import Entry
from desktop_app.core import Decision, Trail, stream
from desktop_app.match.referee import Referee
from desktop_app.runner.bot import Answered, Bot, Loaded
from desktop_app.runner.faults import Slip
from desktop_app.runner.terms import Limits, Problem, Source

SEED = 1
ROUNDS = 100
GAMES = 20
ENOUGH_SECONDS = 5.0  # A bot that is slow but within its limit is not tried to the end.
_WAIT = 0.001


def try_out(entry: Entry, source: Source, limits: Limits) -> Generator[float, None, Problem | None]:
    """Yields the share that is done, never waiting long. Closing it ends the bot's process."""
    game, luck = entry.game, stream(SEED, "trial")
    referee, wanted = Referee(game, SEED), ROUNDS if game.repeated else GAMES
    with closing(Bot(source, entry.signature, SEED, limits)) as bot:
        if isinstance(reply := (yield from _reply(bot, 0.0)), Slip):
            return (yield from _explained(reply, entry, source, (), 0.0))
        deadline, afresh = monotonic() + ENOUGH_SECONDS, False
        while (done := len(referee.record.results)) < wanted and monotonic() < deadline:
            if not referee.tickets:
                referee.next_game()
                afresh = True
                continue
            seat, ticket = next(iter(referee.tickets.items()))
            if seat != (0 if game.repeated else done % game.seats):
                referee.submit(ticket, Decision(luck.choice(ticket.turn.moves)))
                continue
            arguments = entry.arguments(ticket.turn.view)
            bot.ask(arguments, ticket.turn.moves, afresh=afresh)
            reply, afresh = (yield from _reply(bot, done / wanted)), False
            if isinstance(reply, Slip):
                return (yield from _explained(reply, entry, source, arguments, done / wanted))
            assert isinstance(reply, Answered)
            referee.submit(ticket, Decision(reply.move))
    return None


def _reply(bot: Bot, share: float) -> Generator[float, None, Loaded | Answered | Slip]:
    while True:
        yield share
        if (reply := bot.poll_unexplained(_WAIT)) is not None:
            return reply


def _explained(
    slip: Slip, entry: Entry, source: Source, arguments: Sequence[object], share: float
) -> Generator[float, None, Problem]:
    """Putting a fault into words takes too long for one step, so a thread does it."""

    def explain() -> Problem:
        from desktop_app.runner.diagnosis import diagnose

        given = [each[:] if isinstance(each, Trail) else each for each in arguments]
        return diagnose(slip.fault, source, entry.signature, slip.arguments or given, slip.printed)

    pool = ThreadPoolExecutor(1)
    words = pool.submit(explain)
    pool.shutdown(wait=False)
    while not wait([words], _WAIT).done:
        yield share
    return words.result()
