"""Testing a bot by playing whole games, each from fresh globals, just as a match does."""

from collections.abc import Callable
from random import Random
from typing import Any

from desktop_app.analysis.proof import FAILS, Tally
from desktop_app.analysis.proof_budget import Moves, ProofBudget, Steps
from desktop_app.core.faults import FaultReport
from desktop_app.core.game import Seat
from desktop_app.sandbox.bot import Answered, Bot

GAMES = 1500  # On each side.


class Games:
    """The opponent steers towards games not yet played, so it meets all that a steady bot has."""

    def __init__(self, trial: ProofBudget) -> None:
        self._trial, self._game = trial, trial.game
        self._rng = Random(0)
        self._bot: Bot | None = None
        self._leads: tuple[dict[Moves, float], ...] = ({}, {})  # The bot's, in each game played.
        self._explored: tuple[set[Moves], ...] = (set(), set())

    def play(self) -> Steps[None]:
        seats, known = [0, 1], [0, 0]
        for _ in range(GAMES):
            for seat in tuple(seats):
                if self._trial.is_over:
                    return
                yield from self._play_one(seat)
                if () in self._explored[seat]:  # Go round again for as long as that finds more.
                    self._explored[seat].clear()
                    if known[seat] == len(self._leads[seat]):
                        seats.remove(seat)
                    known[seat] = len(self._leads[seat])

    def bear_out(
        self, starts: list[tuple[Seat, Any]], foresaw: Callable[[Seat, Any, object], bool]
    ) -> Steps[bool]:
        """Whether the bot does only what was foreseen, in a game from each seat and state."""
        for seat, state in starts:
            afresh = True
            while (waiting := self._game.waiting(state)) and not self._trial.is_over:
                if waiting[0] == seat:
                    answer = yield from self.answer(seat, state, (), afresh)
                    move, afresh = answer.move if answer else FAILS, False
                    if not foresaw(seat, state, move):
                        return False
                    if answer is None:
                        break
                else:
                    move = self._rng.choice(self._game.moves(state, waiting[0]))
                state = self._game.play(state, waiting[0], move)
        return True

    def tallies(self) -> tuple[Tally, ...]:
        return tuple(map(_tally, self._leads))

    def close(self) -> None:
        if self._bot:
            self._bot.close()

    def _play_one(self, seat: Seat) -> Steps[None]:
        game, state = self._game, self._game.start()
        moves: Moves = ()
        forks: list[tuple[Moves, list[Moves]]] = []
        afresh = True
        while waiting := game.waiting(state):
            if waiting[0] == seat:
                answer = yield from self.answer(seat, state, moves, afresh)
                if answer is None:
                    break
                move, afresh = answer.move, False
                forks.append((moves, [(*moves, move)]))
            else:
                move = self._opposing_move(seat, state, moves)
                forks.append((moves, [(*moves, each) for each in game.moves(state, 1 - seat)]))
            state, moves = game.play(state, waiting[0], move), (*moves, move)
        self._leads[seat][moves] = -1 if waiting else self._lead(state, seat)
        self._explored[seat].add(moves)
        for before, branches in reversed(forks):
            if self._explored[seat].issuperset(branches):
                self._explored[seat].add(before)

    def _opposing_move(self, seat: Seat, state: Any, moves: Moves) -> Any:
        legal = self._game.moves(state, 1 - seat)
        untried = [move for move in legal if (*moves, move) not in self._explored[seat]] or legal
        for move in untried:
            after = self._game.play(state, 1 - seat, move)
            if not self._game.waiting(after) and self._lead(after, seat) < 0:
                return move
        return self._rng.choice(untried)

    def _lead(self, state: Any, seat: Seat) -> float:
        scores = self._game.scores(state)
        return scores[seat] - scores[1 - seat]

    def answer(self, seat: Seat, state: Any, moves: Moves, afresh: bool) -> Steps[Answered | None]:
        """None after a failure, which is noted as coming after `moves`."""
        trial, began = self._trial, self._trial.seconds
        arguments = trial.arguments(self._game.view(state, seat))
        reply = None
        if self._bot is None:
            seed = self._rng.getrandbits(63)
            self._bot = Bot(trial.source, trial.signature, seed, trial.limits)
            reply = yield from trial.awaited(self._bot.poll_unexplained)
        if not isinstance(reply, FaultReport):
            self._bot.ask(arguments, self._game.moves(state, seat), afresh=afresh)
            reply = yield from trial.awaited(self._bot.poll_unexplained)
        trial.tried += 1
        if isinstance(reply, Answered):
            return reply
        assert isinstance(reply, FaultReport)
        trial.note(reply, seat, moves, arguments)
        trial.count_stop(reply.fault, trial.seconds - began)
        self._bot = None
        return None


def _tally(leads: dict[Moves, float]) -> Tally:
    losses = [moves for moves, lead in leads.items() if lead < 0]
    won = sum(lead > 0 for lead in leads.values())
    return Tally(
        won, len(leads) - won - len(losses), len(losses), min(losses, key=len, default=None)
    )
