"""Why a move was made, as plain data. Panels draw these shapes without knowing the player."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class TableReading:
    """What a player took from the table of its opponent's habits."""

    row: str | None  # The opponent's previous move; None for their totals.
    guess: str | None  # The move it expected; None if it settled on no single one.


@dataclass(frozen=True, slots=True)
class Checklist:
    """A player went down a list of numbered rules."""

    passed: tuple[int, ...]  # Those that did not fit, in the order tried.
    fired: int | None


@dataclass(frozen=True, slots=True)
class Weights:
    """A player drew its move by lot, with so many lots for each."""

    lots: tuple[tuple[Any, int], ...]


Shape = TableReading | Checklist | Weights


@dataclass(frozen=True, slots=True)
class Why:
    """One plain sentence, and perhaps a picture of the reasoning.

    In `sentence`, `{me}` stands for the player and `{them}` for its opponent.
    """

    sentence: str
    shape: Shape | None = None

    def told(self, me: str, them: str) -> str:
        """The sentence with names in it. Names may hold braces, so they go in last."""
        pieces = self.sentence.split("{me}")
        return me.join(piece.replace("{them}", them) for piece in pieces)
