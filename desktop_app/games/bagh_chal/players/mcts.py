"""Monte Carlo tree search for Bagh-Chal.

The tigers win nearly every game of wholly random moves, so such games make all moves look alike.
In these, a tiger jumps if it can, and the goats pick a safe move if there is one.
"""

from random import Random

from desktop_app.games.bagh_chal.rules import (
    JUMPED,
    TIGERS,
    BaghChal,
    BaghChalPosition,
    Move,
    after,
    jumps,
    legal_moves,
)
from desktop_app.players.mcts import MctsPlayer

SIMULATIONS = 800
EXPLORATION = 0.5


class CarefulPlayouts(BaghChal):
    def playout(self, state: BaghChalPosition, rng: Random) -> tuple[list[Move], tuple[float, ...]]:
        played = []
        while moves := legal_moves(state):
            if state.seat == TIGERS:
                move = rng.choice([each for each in moves if each in JUMPED] or moves)
            else:
                move = _safe_move(state, list(moves), rng)
            played.append(move)
            state = after(state, move)
        return played, self.scores(state)


def _safe_move(state: BaghChalPosition, moves: list[Move], rng: Random) -> Move:
    """Any safe one, or else any at all."""
    while True:
        start, end = move = moves.pop(int(rng.random() * len(moves)))
        goats = state.goats ^ 1 << end ^ (0 if start is None else 1 << start)
        if not (moves and jumps(goats, state.tigers)):
            return move


class Mcts(MctsPlayer):
    def __init__(
        self,
        seconds: float | None = None,
        simulations: int | None = None,
        exploration: float = EXPLORATION,
    ) -> None:
        usual = None if seconds else SIMULATIONS
        super().__init__(CarefulPlayouts(), seconds, simulations or usual, exploration)
