"""Players of Nim."""

from random import Random
from typing import Any

from desktop_app.core.explain import Checklist, Why
from desktop_app.core.game import Decision, Turn
from desktop_app.core.translation import tr
from desktop_app.games.nim.rules import Nim, NimPosition, Take, taken, winning_takes
from desktop_app.players.alpha_beta import AlphaBetaPlayer

_GAME = Nim()  # The start makes no difference to a player.


class Perfect:
    """Leaves a nim-sum of zero whenever it can."""

    def __call__(self, turn: Turn[NimPosition, Take], rng: Random) -> Decision[Take]:
        heaps = turn.view.heaps
        if wins := winning_takes(heaps):
            take = rng.choice(wins)
            if any(taken(heaps, take)):
                sentence = tr("{{me}} took {move}, so that every bundle has a partner.")
            else:
                sentence = tr("{{me}} took {move}, and with it the last stick.")
        else:
            take = rng.choice([heap for heap, size in enumerate(heaps) if size == max(heaps)]), 1
            sentence = tr("{{me}} had no winning move. It took {move}, and hopes for a mistake.")
        return Decision(take, Why(sentence.format(move=_GAME.name_move(take))))


class Copycat:
    """Perfect with one or two heaps. With more, it guesses."""

    def __call__(self, turn: Turn[NimPosition, Take], rng: Random) -> Decision[Take]:
        left = sorted((size, heap) for heap, size in enumerate(turn.view.heaps) if size)
        (least, _), (most, biggest) = left[0], left[-1]
        if len(left) == 1:
            rule, take = 1, (biggest, most)
            sentence = tr("Only one heap was left, so {{me}} took it all: {move}.")
        elif len(left) == 2 and least < most:
            rule, take = 2, (biggest, most - least)
            sentence = tr("{{me}} took {move} to make the two heaps the same.")
        else:
            rule, take = 3, rng.choice([move for move in turn.moves if move[1] <= 2])
            sentence = tr("{{me}} knew no trick for these heaps, and guessed: {move}.")
        why = Why(sentence.format(move=_GAME.name_move(take)), Checklist((*range(1, rule),), rule))
        return Decision(take, why)


class NimAlphaBeta(AlphaBetaPlayer):
    """It does not know the secret, so every unfinished game looks level to it."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(_GAME, lambda position: 0, **settings)
