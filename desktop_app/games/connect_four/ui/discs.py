"""Drawing Connect Four's discs, at any size from a tree's node to a whole board."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from desktop_app.games.connect_four.rules import (
    COLUMNS,
    IN_COLUMN,
    ROWS,
    Board,
    Column,
    cell,
    fours,
)
from desktop_app.ui.boards.marks import draw_mark
from desktop_app.ui.drawing import Brush, grid_cell, square_in
from desktop_app.ui.theme import theme

DISC = 0.84  # Of its cell.
LETTERED = 13  # Pixels across the smallest disc that has room for its letter.


def hole(picture: QRectF, column: Column, height: float) -> QRectF:
    side = picture.width() / COLUMNS
    return QRectF(
        picture.left() + column * side, picture.bottom() - (height + 1) * side, side, side
    )


def column_place(picture: QRectF, column: Column) -> QRectF:
    return hole(picture, column, 0).united(hole(picture, column, ROWS - 1))


def height_of(board: Board, column: Column) -> int:
    """How many discs a column holds."""
    discs: int = (board[0] | board[1]) & IN_COLUMN[column]
    return discs.bit_count()


def draw_spot(brush: Brush, place: QRectF, colour: str | QColor, share: float = DISC) -> None:
    brush.disc(square_in(place, share), colour)


def draw_ring(brush: Brush, place: QRectF, colour: str, width: float) -> None:
    brush.disc(square_in(place, DISC + 0.04), None, colour, width)


def draw_disc(brush: Brush, place: QRectF, seat: int, colour: str) -> None:
    """It bears its letter. Where that would be too small, X is solid and O has a hole."""
    draw_spot(brush, place, colour)
    if place.width() * DISC >= LETTERED:
        draw_mark(
            brush, square_in(place, 0.7 if seat else 0.6), "XO"[seat], theme.colours.on_accent
        )
    elif seat:
        draw_spot(brush, place, theme.colours.card, 0.36)


def draw_discs(
    brush: Brush, picture: QRectF, board: Board, colours: Sequence[str], last: Column | None
) -> None:
    side, palette = picture.width() / COLUMNS, theme.colours
    holes = side >= 8  # Any smaller, and empty holes only blur the discs.
    brush.box(picture, palette.neutral if holes else palette.sunken, radius=side / 4 / theme.zoom)
    if last is not None:
        brush.box(column_place(picture, last), palette.selection, radius=side / 4)
    won = fours(board[0]) | fours(board[1])
    for column in range(COLUMNS):
        filled = height_of(board, column)
        for height in range(ROWS if holes else filled):
            place, bit = hole(picture, column, height), cell(column, height)
            if height >= filled:
                draw_spot(brush, place, palette.card)
                continue
            seat = 0 if board[0] & bit else 1
            draw_disc(brush, place, seat, colours[seat])
            if won & bit or (column == last and height == filled - 1):
                draw_ring(brush, place, palette.text, max(1.0, side / 14))


def sketch_discs(brush: Brush, area: QRectF, marks: str) -> None:
    """The rack, over the numbers of its columns."""
    colours, side = theme.colours, area.width() / COLUMNS
    for place, held in enumerate([*marks, *map(str, range(COLUMNS))]):
        box = grid_cell(area, place, COLUMNS)
        if place // COLUMNS == ROWS:
            brush.words(box, held, colours.muted, theme.font(11))
        elif held == " ":
            brush.box(square_in(box, DISC), colours.card, colours.line, radius=side, width=1)
        else:
            colour = colours.blue if held == "X" else colours.orange
            brush.box(square_in(box, 0.92), colour, radius=side)
            brush.words(box, held, colours.on_accent, theme.font(10, bold=True))
