"""Outwit's best Connect Four player."""

from desktop_app.players.connect_four.alpha_beta import AlphaBeta


class Strongest(AlphaBeta):
    def __init__(self, seconds: float = 1.0) -> None:
        super().__init__(seconds=seconds, book=True)
