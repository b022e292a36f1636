"""The referee: it hands out turns and takes decisions, and never waits for anyone."""

from itertools import count
from typing import Any, NamedTuple

from desktop_app.core import AnyDecision, AnyGame, AnyTurn, Seat, Turn, draw, following, stream
from desktop_app.match.record import Play, Record

LONGEST_MATCH = 100_000  # Rounds, or games.


class Ticket(NamedTuple):
    """The right to make one move. A double click or a late answer holds a spent one."""

    number: int
    turn: AnyTurn


class Referee:
    """Runs one match: the rounds of a repeated game, or else one game after another."""

    def __init__(self, game: AnyGame, seed: int, longest: int = LONGEST_MATCH) -> None:
        self.game, self.seed, self.longest = game, seed, longest
        self.record = Record()
        self.tickets: dict[Seat, Ticket] = {}
        self.state: Any = None
        self.games = 0  # Begun, whether or not they were finished.
        self._numbers = count()
        self._sealed: list[Play] = []
        self.next_game()

    @property
    def full(self) -> bool:
        return len(self.record.results) >= self.longest

    @property
    def over(self) -> bool:
        """Whether the game on the board has ended."""
        return not self.game.waiting(self.state)

    @property
    def first_play(self) -> int:
        """Where the game on the board begins in the record."""
        return self.record.results[-1].plays.start if self.over else self.record.settled

    def next_game(self, start: Any = None) -> None:
        """Begin a game, perhaps from a set-up position. One left unfinished is forgotten."""
        self.games += 1
        # A stream per game: game n is dealt the same, however the earlier ones were played.
        self._luck = stream(self.seed, "chance", len(self.record.results))
        if start is None:
            results = self.record.results
            start = following(self.game, results[-1].state) if results else self.game.start()
        self._return_to(self.record.settled, start)

    def take_back(self, place: int) -> None:
        """Undo the play at this place in the record, and all after it. Not for repeated games."""
        while self.record.settled > place:
            self.record.results.pop()
        self._return_to(place, self.record.plays[place].before)

    def _return_to(self, place: int, state: Any) -> None:
        del self.record.plays[place:]
        self._sealed.clear()
        self.tickets.clear()
        self._arrive_at(state)

    def submit(self, ticket: Ticket, decision: AnyDecision) -> bool:
        """Make a move. False, and nothing changes, if the ticket is spent or the move illegal."""
        seat = ticket.turn.seat
        if self.tickets.get(seat) is not ticket or decision.move not in ticket.turn.moves:
            return False
        del self.tickets[seat]
        self._sealed.append(Play(seat, decision, self.state))
        self._arrive_at(self.game.play(self.state, seat, decision.move))
        return True

    def _arrive_at(self, state: Any) -> None:
        game = self.game
        while odds := game.chance(state):
            state = draw(odds, self._luck)
        self.state = state
        waiting = game.waiting(state)
        if self._sealed and not (waiting and game.sealed(state)):
            self.record.plays += self._sealed
            self._sealed.clear()
            if game.repeated or not waiting:
                self.record.finish(game.scores(state), state)
        elif not waiting:  # Decided by the deal alone.
            self.record.finish(game.scores(state), state)
        for seat in () if self.full else waiting:
            if seat not in self.tickets:
                turn = Turn(seat, game.view(state, seat), game.moves(state, seat))
                self.tickets[seat] = Ticket(next(self._numbers), turn)
