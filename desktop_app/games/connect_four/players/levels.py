"""Three opponents that a person can hope to beat. None watches the clock, so a seed replays."""

from random import Random

from desktop_app.core.explain import Why
from desktop_app.core.game import Decision, Turn
from desktop_app.core.translation import tr
from desktop_app.games.connect_four.players.alpha_beta import ConnectFourAlphaBeta
from desktop_app.games.connect_four.rules import GAME, STRIDE, Board, Column, fours
from desktop_app.players.mcts import MctsPlayer

LOTS = (1, 2, 4, 6, 4, 2, 1)  # How much Easy likes each column.
SEES_A_SLANT = 0.5


class Easy:
    """Takes a win and blocks a row or a column, but can miss a slanting line. It never plans."""

    def __call__(self, turn: Turn[Board, Column], rng: Random) -> Decision[Column]:
        def told(sentence: str, move: Column) -> Decision[Column]:
            return Decision(move, Why(sentence.format(move=GAME.name_move(move))))

        def lines(seat: int, move: Column) -> int:
            return fours(GAME.play(turn.view, seat, move)[seat])

        for move in turn.moves:
            if lines(turn.seat, move):
                return told(tr("There was a win in one move, so {{me}} took it with {move}."), move)
        for move in turn.moves:
            threat = lines(1 - turn.seat, move)
            if threat and (_straight(threat) or rng.random() < SEES_A_SLANT):
                return told(tr("To stop four in a line, {{me}} played {move}."), move)
        [move] = rng.choices(turn.moves, [LOTS[move] for move in turn.moves])
        return told(tr("Without looking ahead, {{me}} picked {move} by luck."), move)


def _straight(discs: int) -> bool:
    """Whether these lines of four include one along a row or up a column."""
    return any(
        discs & discs >> step & discs >> 2 * step & discs >> 3 * step for step in (1, STRIDE)
    )


class Medium(MctsPlayer):
    def __init__(self) -> None:
        super().__init__(GAME, simulations=200)


class Hard(ConnectFourAlphaBeta):
    def __init__(self) -> None:
        super().__init__(depth=6)
