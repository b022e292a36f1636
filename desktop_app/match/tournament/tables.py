"""Playing many matches side by side, with one message a step for each bot."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import chain, cycle, islice, tee

from desktop_app.core.game import Decision, Seat, Trail
from desktop_app.match.openings import varied_openings
from desktop_app.match.play import GameLoop
from desktop_app.match.referee import Referee
from desktop_app.match.tournament.room import Played, Room
from desktop_app.match.tournament.rules import Fixture
from desktop_app.sandbox.child.channel import Message
from desktop_app.sandbox.contestant import Contestant, ask_all

GLIMPSE = 200  # The latest results that an unfinished match is judged by, for the leaderboard.


def places_in(bot: Contestant, reply: Message, counts: Sequence[int]) -> list[int] | None:
    """The moves that a bot chose, as places among so many legal ones. Checked again here."""
    places = reply.get("places")
    if (
        isinstance(places, list)
        and len(places) == len(counts)
        and all(type(p) is int and 0 <= p < n for p, n in zip(places, counts, strict=True))
    ):
        return places
    bot.fail({"say": "nonsense"})
    return None


class _Table:
    def __init__(self, room: Room, fixture: Fixture) -> None:
        self._room, self.fixture = room, fixture
        game = room.contest.game
        self.referee = Referee(game, fixture.seed)
        house = [
            room.contest.house(room.house[each]) if each in room.house else None
            for each in fixture.seats
        ]
        lines = cycle(line.moves for line in varied_openings(game, fixture.openings_seed))
        lines_here, self._openings = tee(islice(lines, fixture.first_opening, None))
        self.loop = GameLoop(self.referee, house, openings=lines_here, keep_reasons=False)
        self._undrawn = [hash(each.getstate()) for each in self.loop.rngs]
        self._code_seed = lru_cache(len(fixture.seats))(partial(room.seed, fixture))

    def question(self, seat: Seat) -> tuple[int, list[object], Sequence[object]]:
        turn = self.referee.tickets[seat].turn
        arguments = self._room.contest.arguments(turn.view)
        plain = [each[:] if isinstance(each, Trail) else each for each in arguments]
        return self._code_seed(seat, self.referee.games), plain, tuple(turn.moves)

    def means(self) -> list[float]:
        latest = self.referee.record.results[-GLIMPSE:]
        return [sum(each) / len(latest) for each in zip(*(r.scores for r in latest), strict=True)]

    def played(self, bot_was_lucky: bool) -> Played:
        record, seats = self.referee.record, range(len(self.fixture.seats))
        moves = [[play.decision.move for play in record.plays if play.seat == s] for s in seats]
        scores = [[result.scores[seat] for result in record.results] for seat in seats]
        tally = record.wins[0], record.draws, record.wins[1]
        codes = [self._room.alphabet.codes(each) for each in moves]
        lucky = bot_was_lucky or self._was_lucky()
        openings = [hash(line) for line in islice(self._openings, self.referee.games) if line]
        return Played(codes, scores, tally, lucky, self._different(), openings)

    def _was_lucky(self) -> bool:
        """Whether the rules or a house bot drew a random number."""
        game, plays = self.referee.game, self.referee.record.plays
        if [hash(each.getstate()) for each in self.loop.rngs] != self._undrawn:
            return True
        after = (game.play(play.before, play.seat, play.decision.move) for play in plays)
        return self.referee.met_luck and any(map(game.chance, chain([game.start()], after)))

    def _different(self) -> set[int]:
        record = self.referee.record
        if self.referee.game.repeated:
            return {hash(repr(record.moves))}
        games = (
            ([(p.before, p.decision.move) for p in record.plays_of(r)], r) for r in record.results
        )
        return {hash((*plays, result.state)) for plays, result in games}


def play_turns(room: Room, fixtures: Sequence[Fixture]) -> dict[Fixture, Played]:
    """Any game, with a referee at every table. A match is called off when one of its bots fails."""
    tables = [_Table(room, fixture) for fixture in fixtures]
    results = 0
    while turns := _turns(room, tables):
        asked = {
            bot: [(number, *tables[number].question(seat)) for number, seat in seats]
            for bot, seats in turns.items()
        }
        request = {"do": "turns", "repeated": room.contest.game.repeated}
        replies = ask_all((bot, request | {"turns": each}) for bot, each in asked.items())
        for bot, questions in asked.items():
            counts = [len(legal) for *_, legal in questions]
            if bot not in replies or (places := places_in(bot, replies[bot], counts)) is None:
                last = {number: arguments for number, _, arguments, _ in questions}
                room.last_arguments[bot] = last.get(bot.failed_at or 0, ())
                continue
            for (number, seat), (*_, legal), place in zip(
                turns[bot], questions, places, strict=True
            ):
                tables[number].loop.submit(seat, Decision(legal[place]))
        before, results = results, sum(len(table.referee.record.results) for table in tables)
        room.advance(results - before)
        if results // len(tables) > before // len(tables):
            room.so_far({t.fixture: t.means() for t in tables if t.referee.record.results})
    entrants = dict.fromkeys(each for fixture in fixtures for each in fixture.seats)
    risen = room.rise([room.bots[each] for each in entrants if each in room.bots])
    lucky = {number for numbers in risen.values() for number in numbers}
    return {
        table.fixture: table.played(number in lucky)
        for number, table in enumerate(tables)
        if not room.is_off(table.fixture)
    }


def _turns(room: Room, tables: Sequence[_Table]) -> dict[Contestant, list[tuple[int, Seat]]]:
    turns: dict[Contestant, list[tuple[int, Seat]]] = {}
    for number, table in enumerate(tables):
        for seat in () if room.is_off(table.fixture) else table.loop.advance(table.fixture.length):
            turns.setdefault(room.bots[table.fixture.seats[seat]], []).append((number, seat))
    return turns
