"""Players that can sit at any game."""

from collections.abc import Sequence
from itertools import cycle
from random import Random

from desktop_app.core import AnyDecision, AnyTurn, Decision
from desktop_app.explain import Why
from desktop_app.runner.terms import Problem, ProblemError
from desktop_app.words import tr


def at_random(turn: AnyTurn, rng: Random) -> AnyDecision:
    return Decision(rng.choice(turn.moves), Why(tr("It was pure luck: {me} has no plan at all.")))


class Script:
    """Plays a list of moves, written as text, over and over."""

    def __init__(self, moves: Sequence[str]) -> None:
        self._moves = cycle(moves)

    def __call__(self, turn: AnyTurn, rng: Random) -> AnyDecision:
        word = next(self._moves)
        for move in turn.moves:
            if str(move).casefold() == word.casefold():
                return Decision(move)
        message = tr("The script's move {word!r} cannot be played here. The moves are {moves}.")
        raise ScriptError(Problem(message.format(word=word, moves=", ".join(map(str, turn.moves)))))


class ScriptError(ProblemError):
    """A script named a move that is not legal."""
