"""What a tournament needs to know of a game, and the matches that it draws up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from desktop_app.core.game import AnyGame, AnyPlayer
from desktop_app.core.student_code import Signature
from desktop_app.match.tournament.model import Entrant
from desktop_app.solve.intervals import Range


@dataclass(frozen=True, slots=True)
class TournamentRules:
    game: AnyGame
    signature: Signature
    arguments: Callable[[Any], Sequence[object]]  # From a view to a student's arguments.
    house: Callable[[str], AnyPlayer]  # A new built-in player, from its name.
    both_seats: bool
    possible: Range  # The least and the most that a round or game can score.


class Fixture(NamedTuple):
    """A match to be played."""

    seats: tuple[int, ...]  # Entrants.
    seed: int  # The referee's.
    length: int  # Rounds or games.
    openings_seed: int = 0  # The same both ways round.
    first_opening: int = 0  # Its place among those of that seed.


def identity(entrant: Entrant) -> str:
    """What an entrant's luck is drawn from. It stays the same whoever else enters."""
    return f"file {entrant.file}" if entrant.file else f"{entrant.house} {entrant.name}"
