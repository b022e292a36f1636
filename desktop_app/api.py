"""Outwit for other programs. This module is public, and imports no Qt."""

import random
from collections.abc import Callable
from typing import Any

from desktop_app.core import catalogue
from desktop_app.core.game import stream

__all__ = ["player"]


def player(game: str, name: str, seed: int | None = None) -> Callable[..., Any]:
    """A built-in player as a function with the game's `choose_move` signature.

    It is good for one match, or one game where the game is not repeated, and takes the history
    from its arguments. With no seed it draws on the `random` module, as a student's function
    would, so `random.seed` makes it repeatable. An unknown game or name raises ValueError.
    """
    entry = catalogue.find(game)
    choose, turn_from = entry.player(name), entry.listener()
    rng = _ModuleRandom() if seed is None else stream(seed, "api", name)

    def choose_move(*arguments: Any, **named: Any) -> Any:
        return choose(turn_from(*arguments, **named), rng).move

    return choose_move


class _ModuleRandom(random.Random):
    """The stream behind `random.choice` and its fellows."""

    def random(self) -> float:
        return random.random()

    def getrandbits(self, bits: int, /) -> int:
        return random.getrandbits(bits)
