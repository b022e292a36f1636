"""The exact geometry of a payoff table: what each reply earns as the other player's mix changes.

A reply's payoff is linear in the mix: a line over two strategies, and a plane over three.
"""

from collections.abc import Sequence
from fractions import Fraction

from desktop_app.core.payoff_table import Matrix, PayoffTable

Mix = tuple[Fraction, ...]  # A chance for each strategy.
Plane = Sequence[Fraction]  # What one reply earns against each of the mixer's strategies.

ZERO, ONE = Fraction(0), Fraction(1)
CORNERS: tuple[Mix, ...] = (ONE, ZERO, ZERO), (ZERO, ONE, ZERO), (ZERO, ZERO, ONE)


def own_payoffs(table: PayoffTable, seat: int) -> Matrix:
    """A player's payoffs, with a row for each of that player's own strategies."""
    return tuple(zip(*table.payoffs[1], strict=True)) if seat else table.payoffs[0]


def earned(plane: Plane, mix: Mix) -> Fraction:
    return sum((payoff * chance for payoff, chance in zip(plane, mix, strict=True)), ZERO)


def best_replies(planes: Sequence[Plane], mix: Mix) -> list[int]:
    payoffs = [earned(plane, mix) for plane in planes]
    most = max(payoffs)
    return [reply for reply, payoff in enumerate(payoffs) if payoff == most]


def crossing(one: Plane, other: Plane) -> Fraction | None:
    """The chance p of the first strategy, perhaps outside 0 to 1. Parallel lines have none."""
    at_one, at_zero = _gap(one, other)
    return None if at_zero == at_one else at_zero / (at_zero - at_one)


def switches(lines: Sequence[Plane]) -> list[Fraction]:
    """Every p from 0 to 1 at which two different lines are both highest, in order."""
    return sorted(
        {
            p
            for reply, line in enumerate(lines)
            for other in lines[:reply]
            if (p := crossing(line, other)) is not None
            and 0 <= p <= 1
            and reply in best_replies(lines, (p, 1 - p))
        }
    )


def region(planes: Sequence[Plane], reply: int) -> list[Mix]:
    """The corners, in order, of the mixes of three to which `reply` is a best reply.

    It may be a polygon, a segment, a point or nothing.
    """
    outline = list(CORNERS)
    for other in planes:
        outline = _clip(outline, _gap(planes[reply], other))
    return outline


def meeting_points(planes: Sequence[Plane]) -> list[Mix]:
    """The corners of regions at which three or more replies are best."""
    corners = {corner for reply in range(len(planes)) for corner in region(planes, reply)}
    return sorted(corner for corner in corners if len(best_replies(planes, corner)) >= 3)


def _gap(one: Plane, other: Plane) -> list[Fraction]:
    return [a - b for a, b in zip(one, other, strict=True)]


def _clip(outline: list[Mix], plane: Plane) -> list[Mix]:
    """The part of a convex outline where `plane` is not below zero (Sutherland and Hodgman)."""
    kept = []
    for start, end in zip(outline, outline[1:] + outline[:1], strict=True):
        here, there = earned(plane, start), earned(plane, end)
        if here >= 0:
            kept.append(start)
        if here * there < 0:
            share = here / (here - there)
            kept.append(tuple(a + (b - a) * share for a, b in zip(start, end, strict=True)))
    return list(dict.fromkeys(kept))
