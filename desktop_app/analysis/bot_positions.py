"""Asking a bot about every position that it can reach, nearest the start first."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from desktop_app.analysis.proof import FAILS, Tally, against_everyone
from desktop_app.analysis.proof_budget import Moves, ProofBudget, Steps
from desktop_app.core.game import Seat
from desktop_app.sandbox.prover import Doubt, PossibleAnswers, Prover, Question

_BATCH = 24

Place = tuple[Seat, Any]  # The bot's seat, and a state.


class Positions:
    """Sound only while a position and fresh luck decide the move, so it stops if they do not."""

    def __init__(self, trial: ProofBudget) -> None:
        self.doubt: Doubt | None = None
        self.culprit = ""  # The name behind `Doubt.OUTSIDE`.
        self.complete = False  # Whether every position that was reached has been asked about.
        self._trial, self._game = trial, trial.game
        self._answers: dict[Place, set[object]] = {}
        self._examiner: Prover | None = None

    @property
    def spoilt(self) -> bool:
        return self.doubt is not None and self.doubt.spoils_positions

    def load(self) -> Steps[PossibleAnswers]:
        trial = self._trial
        self._examiner = Prover(trial.source, trial.signature, trial.limits)
        loaded = yield from trial.awaited(self._examiner.poll)
        if loaded.doubt and not loaded.ended:
            self.doubt, self.culprit = loaded.doubt, loaded.culprit
        return loaded

    def explore(self) -> Steps[None]:
        layer: dict[Place, Moves] = {(seat, self._game.start()): () for seat in (0, 1)}
        seen = set(layer)
        while layer:
            turns = []
            for (seat, state), moves in layer.items():
                if self._game.waiting(state) == (seat,):
                    turns.append(((seat, state), moves))
                yield self._trial.step()
            if not (yield from self._ask_all(turns)):
                return
            layer = yield from self._next_layer(layer, seen)
        self.complete = True

    def survey(self, states: Iterator[Any]) -> Steps[None]:
        """Ask about just these, as the first seat. A state stands for the moves that lead to it."""
        while turns := [((0, state), (state,)) for state in islice(states, _BATCH)]:
            if not (yield from self._ask_all(turns)):
                return
        self.complete = True

    def answers(self, seat: Seat) -> dict[Any, set[object]]:
        """For each state, in the order asked: every move that was given, and perhaps FAILS."""
        return {state: moves for (its, state), moves in self._answers.items() if its == seat}

    def foresaw(self, seat: Seat, state: Any, move: object) -> bool:
        """Whether this move, or FAILS, is among those found. True if the bot was never asked."""
        return move in self._answers.get((seat, state), (move,))

    def tallies(self) -> Steps[tuple[Tally, ...]]:
        """Games that run into a position that was never asked about are left out."""

        def tally(seat: Seat) -> Tally:
            return against_everyone(self._game, seat, lambda s: self._answers.get((seat, s), ()))

        first = yield from self._trial.aside(partial(tally, 0))
        return first, (yield from self._trial.aside(partial(tally, 1)))

    def close(self) -> None:
        if self._examiner:
            self._examiner.close()

    def _next_layer(self, layer: dict[Place, Moves], seen: set[Place]) -> Steps[dict[Place, Moves]]:
        following = {}
        for (seat, state), moves in layer.items():
            for mover in self._game.waiting(state):
                for move in self._game.moves(state, mover):
                    if mover != seat or move in self._answers[seat, state]:
                        place = seat, self._game.play(state, mover, move)
                        if place not in seen:
                            seen.add(place)
                            following[place] = (*moves, move)
            yield self._trial.step()
        return following

    def _ask_all(self, turns: Sequence[tuple[Place, Moves]]) -> Steps[bool]:
        """Returns whether all were answered."""
        done = 0
        while done < len(turns):
            if self._trial.is_over or self.spoilt:
                return False
            done += yield from self._ask(turns[done : done + _BATCH])
        return True

    def _ask(self, turns: Sequence[tuple[Place, Moves]]) -> Steps[int]:
        """Returns how many were answered."""
        trial = self._trial
        if self._examiner is None and (loaded := (yield from self.load())).ended:
            trial.count_stop(loaded.slips[0].fault, 0.0)
            self._examiner = None
            return 0
        examiner = self._examiner
        assert examiner
        questions = [self._question(*place) for place, _ in turns]
        examiner.ask(questions, sample=self.doubt in (Doubt.BRANCHES, Doubt.UNCOUNTABLE))
        for count, ((place, moves), question) in enumerate(zip(turns, questions, strict=True), 1):
            began = trial.seconds
            findings = yield from trial.awaited(examiner.poll)
            self._note(findings, place, moves, question)
            if findings.ended:
                trial.count_stop(findings.slips[0].fault, trial.seconds - began)
                self._examiner = None
            if findings.ended or trial.is_over or self.spoilt:
                return count
        return len(turns)

    def _question(self, seat: Seat, state: Any) -> Question:
        arguments = self._trial.arguments(self._game.view(state, seat))
        return arguments, self._game.moves(state, seat)

    def _note(
        self, findings: PossibleAnswers, place: Place, moves: Moves, question: Question
    ) -> None:
        self._trial.tried += 1
        if findings.doubt and (findings.doubt is not Doubt.STOPPED or not self.doubt):
            self.doubt, self.culprit = findings.doubt, findings.culprit
        self._answers[place] = {*findings.moves, *([FAILS] if findings.slips else [])}
        for slip in findings.slips:
            self._trial.note(slip, place[0], moves, question[0])
