"""Which gap or slot a carried block would snap to."""

from collections.abc import Iterator
from math import hypot

from PySide6.QtCore import QPointF, QRectF

from desktop_app.blocks.editing import SCRIPT, Place, fits, stacks
from desktop_app.blocks.model import Block, Program
from desktop_app.ui.blocks.layout import ARM, Layout

REACH = 32
SIDEWAYS = 0.3  # A statement may miss much further across than up or down.


def target(
    program: Program, layout: Layout, block: Block, carried: QRectF, pointer: QPointF
) -> Place | None:
    """`carried` is the row of the first carried block. Either it or the pointer may be aimed."""
    misses = (_gap_misses if stacks(block) else _slot_misses)(layout, carried, pointer)
    near = sorted((each for each in misses if each[0] <= REACH), key=lambda each: each[0])
    return next((place for _, place in near if fits(program, place, block)), None)


def _gap_misses(layout: Layout, carried: QRectF, pointer: QPointF) -> Iterator[tuple[float, Place]]:
    rows = (piece.row for place, piece in layout.pieces.items() if not place.is_slot)
    under = next((row for row in rows if row.contains(pointer)), None)
    for place, corner in layout.gaps.items():
        across, down = carried.left() - corner.x(), carried.top() - corner.y()
        is_last = place._replace(gap=False) not in layout.pieces
        if is_last and place.pile == SCRIPT and not place.depth and down > 0:
            down /= 2  # The end of the script pulls from further away.
        miss = hypot(across * SIDEWAYS, down)
        if under is not None and _borders(corner, under):
            # Anywhere over a long row is just close enough, and its nearer edge is closer.
            miss = min(miss, REACH - 1 / (1 + abs(pointer.y() - corner.y())))
        yield miss, place


def _borders(gap: QPointF, row: QRectF) -> bool:
    return gap.y() in (row.top(), row.bottom()) and row.left() <= gap.x() <= row.left() + ARM


def _slot_misses(
    layout: Layout, carried: QRectF, pointer: QPointF
) -> Iterator[tuple[float, Place]]:
    tip = QPointF(carried.left(), carried.center().y())
    for place, piece in layout.pieces.items():
        if not place.is_slot:
            continue
        row = piece.row
        by_tip = hypot(tip.x() - row.left(), tip.y() - row.center().y())
        if isinstance(piece.content, Block):
            # Pushing a block out takes better aim than filling a free slot.
            yield min(by_tip + 10, REACH if row.contains(pointer) else 2 * REACH), place
        else:
            yield min(by_tip, _distance(tip, row) + 10, _distance(pointer, row) + 4), place


def _distance(point: QPointF, area: QRectF) -> float:
    across = max(area.left() - point.x(), 0, point.x() - area.right())
    return hypot(across, max(area.top() - point.y(), 0, point.y() - area.bottom()))
