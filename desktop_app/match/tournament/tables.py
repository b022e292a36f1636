"""Playing many matches side by side, with one message a step for each bot."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from desktop_app.core import AnyPlayer, Decision, Forgetful, Seat, Trail, stream
from desktop_app.match.play import teach
from desktop_app.match.referee import Referee
from desktop_app.match.tournament.contest import Contest, Fixture, seed_for
from desktop_app.match.tournament.ledger import Alphabet
from desktop_app.runner.child.channel import Message
from desktop_app.runner.contestant import Contestant, ask_all


@dataclass(slots=True)
class Played:
    """A finished match."""

    moves: Sequence[Sequence[int]]  # Each seat's, as an alphabet's codes.
    scores: Sequence[Sequence[float]]  # Each seat's, in every round or game.
    tally: tuple[int, int, int]  # Won, drawn and lost, by the first seat.
    luck: list[int]  # For each source of luck, the round in which it was first drawn on.


GLIMPSE = 200  # The latest results that an unfinished match is judged by, for the leaderboard.


@dataclass
class Room:
    """Who is playing, and where the news goes."""

    contest: Contest
    alphabet: Alphabet
    bots: Mapping[int, Contestant]  # By entrant, as are the next two.
    house: Mapping[int, str]
    identities: Sequence[str]
    advance: Callable[[int], None]  # So many more rounds or games have been played.
    so_far: Callable[[Mapping[Fixture, Sequence[float]]], None]  # Unfinished matches' means.
    last_arguments: dict[Contestant, Sequence[object]] = field(default_factory=dict)

    def is_off(self, fixture: Fixture) -> bool:
        return any(each in self.bots and self.bots[each].failure for each in fixture.seats)

    def seed(self, fixture: Fixture, seat: Seat, game: int = 0) -> int:
        return seed_for(fixture.seed, "code", self.identities[fixture.seats[seat]], game)

    def rise(self, bots: Sequence[Contestant]) -> dict[Contestant, dict[int, int | None]]:
        """End the bots' matches. For each bot's tables: when it first used luck, if it did."""
        replies = ask_all((bot, {"do": "rise"}) for bot in bots if not bot.failure)
        return {bot: dict(reply["luck"]) for bot, reply in replies.items()}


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
        self.referee = Referee(room.contest.game, fixture.seed)
        self._house: list[AnyPlayer | None] = [
            room.contest.house(room.house[each]) if each in room.house else None
            for each in fixture.seats
        ]
        self._streams = [stream(fixture.seed, "seat", seat) for seat in range(len(fixture.seats))]
        self._deal()

    @property
    def finished(self) -> bool:
        return len(self.referee.record.results) >= self.fixture.length

    def waiting(self) -> list[Seat]:
        """Play on until only students' bots can move; their seats."""
        referee = self.referee
        while not self.finished:
            if not referee.tickets:
                self._next_game()
                continue
            ours = [(s, player) for s in referee.tickets if (player := self._house[s])]
            if not ours:
                return list(referee.tickets)
            seat, player = ours[0]
            self.move(seat, player(referee.tickets[seat].turn, self._streams[seat]).move)
        return []

    def question(self, seat: Seat) -> tuple[int, list[object], Sequence[object]]:
        turn = self.referee.tickets[seat].turn
        arguments = self._room.contest.arguments(turn.view)
        plain = [each[:] if isinstance(each, Trail) else each for each in arguments]
        return self._seeds[seat], plain, tuple(turn.moves)

    def move(self, seat: Seat, move: Any) -> None:
        if not self.referee.submit(self.referee.tickets[seat], Decision(move)):
            raise ValueError(f"seat {seat} chose the illegal move {move!r}")

    def means(self) -> list[float]:
        latest = self.referee.record.results[-GLIMPSE:]
        return [sum(each) / len(latest) for each in zip(*(r.scores for r in latest), strict=True)]

    def played(self) -> Played:
        record, seats = self.referee.record, range(len(self.fixture.seats))
        moves = [[play.decision.move for play in record.plays if play.seat == s] for s in seats]
        scores = [[result.scores[seat] for result in record.results] for seat in seats]
        tally = record.wins[0], record.draws, record.wins[1]
        # The game may have luck of its own, anywhere.
        return Played([self._room.alphabet.codes(each) for each in moves], scores, tally, [0])

    def _next_game(self) -> None:
        teach(self.referee, self._house)
        self.referee.next_game()
        for player in self._house:
            if isinstance(player, Forgetful):
                player.new_game()
        self._deal()

    def _deal(self) -> None:
        seats = range(len(self.fixture.seats))
        self._seeds = [self._room.seed(self.fixture, seat, self.referee.games) for seat in seats]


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
                tables[number].move(seat, legal[place])
        before, results = results, sum(len(table.referee.record.results) for table in tables)
        room.advance(results - before)
        if results // len(tables) > before // len(tables):
            room.so_far({t.fixture: t.means() for t in tables if t.referee.record.results})
    entrants = dict.fromkeys(each for fixture in fixtures for each in fixture.seats)
    room.rise([room.bots[each] for each in entrants if each in room.bots])
    return {table.fixture: table.played() for table in tables if not room.is_off(table.fixture)}


def _turns(room: Room, tables: Sequence[_Table]) -> dict[Contestant, list[tuple[int, Seat]]]:
    turns: dict[Contestant, list[tuple[int, Seat]]] = {}
    for number, table in enumerate(tables):
        for seat in () if room.is_off(table.fixture) else table.waiting():
            turns.setdefault(room.bots[table.fixture.seats[seat]], []).append((number, seat))
    return turns
