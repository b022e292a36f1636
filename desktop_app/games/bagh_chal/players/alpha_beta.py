"""Alpha-beta for Bagh-Chal."""

from typing import Any

from desktop_app.games.bagh_chal.rules import GAME, JUMPED, TIGERS, BaghChalPosition, tiger_moves
from desktop_app.players.alpha_beta import AlphaBetaPlayer


def evaluate(position: BaghChalPosition) -> float:
    """How well off the goats are. A captured goat is -10."""
    moves = tiger_moves(position.goats, position.tigers)
    threatened = len({JUMPED[move] for move in moves if move in JUMPED})
    # On their own turn the goats can usually save one.
    doomed = threatened > (position.seat != TIGERS)
    shut_in = 4 - len({start for start, _ in moves})
    return -10 * position.captured - 8 * doomed - threatened + shut_in - len(moves) / 4


class BaghChalAlphaBeta(AlphaBetaPlayer):
    def __init__(self, **settings: Any) -> None:
        super().__init__(GAME, evaluate, **settings)
