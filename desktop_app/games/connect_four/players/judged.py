"""Alpha-beta with a student's `evaluate`, sent to the child by `sandbox.evaluate_search`."""

from collections.abc import Callable
from itertools import count
from random import Random
from typing import Any

from desktop_app.games.connect_four.rules import GAME, Board, Column, arguments, turn_from
from desktop_app.solve.alpha_beta import AlphaBetaSearch


def search(
    judge: Callable[[Callable[[], list[object]]], float],
    is_spent: Callable[[], bool],
    rng: Random,
    board: list[list[str]],
) -> tuple[Column, dict[str, Any]]:
    """A move and its reasons. `judge` takes a way to make the student's arguments afresh."""

    def evaluate(state: Board) -> float:
        return judge(lambda: list(arguments(state)))

    turn = turn_from(board)
    # With a clock that always ticks, it reports at every position, and so can stop at any.
    for outlook in AlphaBetaSearch(GAME, evaluate, clock=count().__next__).deepen(turn.view):
        if outlook.depth and is_spent():
            break
    move = rng.choice(outlook.best) if len(outlook.best) > 1 else outlook.best[0]
    reasons = {"rows": outlook.rows, "depth": outlook.depth, "positions": outlook.positions}
    return move, reasons | {"turned": turn.seat == 1}
