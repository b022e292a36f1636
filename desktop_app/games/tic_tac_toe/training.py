"""Training a tic-tac-toe network from nothing, as work for `sandbox.background`."""

from collections.abc import Generator
from math import log1p
from random import Random
from typing import Any

import numpy as np

from desktop_app.core.game import Turn
from desktop_app.games.tic_tac_toe.encoding import ENCODING
from desktop_app.games.tic_tac_toe.rules import EMPTY, GAME, open_squares
from desktop_app.players.guided import GuidedPlayer, weights_of
from desktop_app.solve.network import Network
from desktop_app.solve.self_play import SelfPlay, losses

HIDDEN = (96, 64)
GAMES = 20  # Between one point of the curve and the next.
STEPS = 100
MOST_GAMES = 10_000
CLEAN = 3  # It ends after so many points in a row with no way to lose.

News = dict[str, Any]


def measure(weights: str) -> tuple[float, int]:
    """The share of games that these weights lose to a random player, and all that they can lose."""
    player, rng = GuidedPlayer("tic-tac-toe", weights=weights), Random(0)
    return losses(
        GAME, lambda board, seat: player(Turn(seat, board, open_squares(board)), rng).move
    )


def train(seed: int) -> Generator[News, None, News]:
    """Each piece of news is whole, and the first is of the untrained network.

    done     a guess at the share of the work that is done, which never goes down
    games    the games of self-play so far
    curve    points of games so far, the two figures of `measure`, and the training loss
    priors   what the network thinks of each square of the empty board
    weights  for `GuidedPlayer`, as measured at the curve's last point
    """
    encoding = ENCODING
    rng = np.random.default_rng(abs(seed))
    network = Network.untrained(len(encoding.inputs(EMPTY)), HIDDEN, len(encoding.moves), rng)
    self_play = SelfPlay(encoding, network, rng)
    curve: list[list[float]] = []
    games, done = 0, 0.0
    self_play.play(GAMES)
    loss = self_play.train(0)
    while True:
        weights = weights_of(network)
        curve = [*curve, [games, *measure(weights), loss]]
        clean = [point[2] for point in curve[-CLEAN:]] == [0] * CLEAN
        mended = 1 - log1p(curve[-1][2]) / log1p(max(curve[0][2], 1))
        done = max(done, 0.9 * mended**2 if mended > 0 else 0, games / MOST_GAMES)
        news = {
            "done": 1.0 if clean else done,
            "games": games,
            "curve": curve,
            "priors": encoding.guide(network)(EMPTY, open_squares(EMPTY))[0],
            "weights": weights,
        }
        yield news
        if clean or games >= MOST_GAMES:
            return news
        games, loss = self_play.games, self_play.train(STEPS)
        self_play.play(GAMES)
