"""Rock, paper, scissors."""

from desktop_app.core.repeated import Move, Repeated
from desktop_app.core.translation import later
from desktop_app.student_lib.rps import score

MOVES = ("R", "P", "S")
NAMES = {"R": later("rock"), "P": later("paper"), "S": later("scissors")}

GAME = Repeated({(a, b): (score(a, b), score(b, a)) for a in MOVES for b in MOVES}, NAMES)
name = GAME.name_move


def beaten_by(move: Move) -> Move:
    """The move that loses to this one."""
    return MOVES[MOVES.index(move) - 1]
