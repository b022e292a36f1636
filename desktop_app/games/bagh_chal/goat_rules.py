"""The hunt for a game of Bagh-Chal that a list of rules for the goats loses.

A list always answers a position in the same way, so only the tigers have choices. There are still
far too many, so a beam search follows the most promising. Finding a loss is a proof; finding none
is not.
"""

from collections.abc import Generator, Sequence
from heapq import nsmallest
from typing import NamedTuple

from desktop_app.games.bagh_chal.players.alpha_beta import evaluate
from desktop_app.games.bagh_chal.players.rules import choice
from desktop_app.games.bagh_chal.rules import (
    GAME,
    MOST_MOVES,
    START,
    BaghChalPosition,
    Move,
    after,
    legal_moves,
)

WIDTHS = (16, 64, 256)  # The games followed side by side, in one try after another.


class Hunt(NamedTuple):
    loss: tuple[Move, ...] | None  # Both sides' moves.
    tried: int  # Tiger moves.


def hunt(order: Sequence[int], widths: Sequence[int] = WIDTHS) -> Generator[float, None, Hunt]:
    """Yields the share that is done. The same list always gives the same result."""
    tried, turns = 0, MOST_MOVES // 2
    opening = choice(order, START)[1]
    for place, width in enumerate(widths):
        beam: dict[BaghChalPosition, tuple[Move, ...]] = {after(START, opening): (opening,)}
        seen: set[tuple[int, int]] = set()
        for turn in range(turns):
            found: dict[BaghChalPosition, tuple[Move, ...]] = {}
            for position, line in beam.items():
                for move in legal_moves(position):
                    tried += 1
                    then, longer = _answered(order, after(position, move), (*line, move))
                    if GAME.scores(then)[0] < 0:
                        return Hunt(longer, tried)
                    if GAME.waiting(then) and (then.key, then.in_hand) not in seen:
                        seen.add((then.key, then.in_hand))
                        found[then] = longer
                    yield (sum(widths[:place]) + width * turn / turns) / sum(widths)
            beam = {each: found[each] for each in nsmallest(width, found, key=evaluate)}
    return Hunt(None, tried)


def _answered(
    order: Sequence[int], position: BaghChalPosition, line: tuple[Move, ...]
) -> tuple[BaghChalPosition, tuple[Move, ...]]:
    if not GAME.waiting(position):
        return position, line
    reply = choice(order, position)[1]
    return after(position, reply), (*line, reply)
