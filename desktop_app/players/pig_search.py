"""A Pig player that looks a few moves ahead, and guesses at the rest."""

from math import sqrt, tanh

from desktop_app.games.pig import GAME, GOAL, Race
from desktop_app.players.chance import ExpectiminimaxPlayer

HEAD_START = 4  # Having the die is worth half a turn, and a turn makes about 8 points.
SPREAD = 4.3  # How far luck moves the lead, for the square root of the points left to make.


def evaluate(race: Race) -> float:
    """A guess at the first seat's score, -1 to 1. It takes any turn total to be held."""
    mine, theirs, total, seat, _ = race
    lead = mine + total - theirs + (-HEAD_START if total else HEAD_START)
    guess = tanh(lead / (SPREAD * sqrt(2 * GOAL - mine - total - theirs)))
    return -guess if seat else guess


class Lookahead(ExpectiminimaxPlayer):
    def __init__(self, depth: int = 3) -> None:
        super().__init__(GAME, evaluate, depth)
