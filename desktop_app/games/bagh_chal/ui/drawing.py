"""Drawing Bagh-Chal's lines and animals, for the board and for the small boards in panels."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from desktop_app.games.bagh_chal.rules import (
    MARKS,
    NEIGHBOURS,
    POINTS,
    SIDE,
    BaghChalPosition,
    Move,
    Point,
)
from desktop_app.ui.drawing import ROUND, Brush, grid_cell, square_in
from desktop_app.ui.theme import blend, theme

ANIMALS = ("bagh-chal-goat", "bagh-chal-tiger")  # A picture for each seat.


def spot(area: QRectF, point: Point) -> QRectF:
    """The square around a point, on a board that fills `area`."""
    return grid_cell(area, point, SIDE)


def move_place(area: QRectF, move: Move) -> QRectF:
    return spot(area, move[1])


def draw_lines(brush: Brush, area: QRectF) -> None:
    colour, width = blend(theme.colours.sunken, theme.colours.muted, 0.6), area.width() / 220
    for point in POINTS:
        for other in NEIGHBOURS[point]:
            if other > point:
                brush.line(
                    spot(area, point).center(), spot(area, other).center(), colour, width, ROUND
                )


def draw_cross(brush: Brush, area: QRectF, colour: str) -> None:
    width = max(2.0, area.width() / 7)
    brush.line(area.topLeft(), area.bottomRight(), colour, width, ROUND)
    brush.line(area.topRight(), area.bottomLeft(), colour, width, ROUND)


def draw_small_board(
    brush: Brush,
    area: QRectF,
    position: BaghChalPosition,
    colours: Sequence[str],
    last: Move | None = None,
) -> None:
    """Too small for faces: goats are round, and tigers square."""
    brush.box(area, theme.colours.sunken, radius=2)
    if last is not None:
        brush.box(move_place(area, last), theme.colours.selection, radius=0)
    draw_lines(brush, area)
    for point in POINTS:
        if (mark := position.mark(point)) == "G":
            brush.disc(square_in(spot(area, point), 0.7), colours[MARKS.index(mark)])
        elif mark == "T":
            brush.box(square_in(spot(area, point), 0.8), colours[MARKS.index(mark)], radius=0)


def sketch_pasture(brush: Brush, area: QRectF, marks: str) -> None:
    """Answers name the goats' points, so a goat is a disc with its number on."""
    colours = theme.colours
    brush.box(area, colours.card, radius=4)
    draw_lines(brush, area)
    for point, mark in enumerate(marks):
        place = spot(area, point)
        if mark == "T":
            brush.picture(place, ANIMALS[MARKS.index(mark)], "")
        elif mark == "G":
            brush.disc(square_in(place, 0.92), colours.blue)
            brush.words(place, str(point), colours.on_accent, theme.font(11, bold=True))
        else:
            brush.disc(square_in(place, 0.62), colours.card)
            brush.words(place, str(point), colours.muted, theme.font(10))
