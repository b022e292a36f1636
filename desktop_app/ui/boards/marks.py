"""Drawing X and O, for the board and for the small boards in panels."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPen

from desktop_app.ui.drawing import ROUND, Brush, grid_cell, square_in
from desktop_app.ui.match_model import MatchModel, student_among
from desktop_app.ui.theme import blend, theme

MARKS = "XO"


def mark_colours(model: MatchModel) -> list[str]:
    """For X and O, in the game on show."""
    colours = [theme.colours.blue, theme.colours.orange]
    return colours if student_among(model.seats_on_show) == 0 else colours[::-1]


def draw_mark(brush: Brush, cell: QRectF, mark: str, colour: str, share: float = 1.0) -> None:
    """`share` is how much of it has been written so far."""
    if mark == " " or share <= 0:
        return
    area = square_in(cell, 0.52)
    width = max(1.5, area.width() * 0.15)
    if mark == "O":
        brush.setPen(QPen(QColor(colour), width, Qt.PenStyle.SolidLine, ROUND))
        brush.drawArc(square_in(cell, 0.56), 90 * 16, int(-360 * 16 * share))
        return
    strokes = QLineF(area.topLeft(), area.bottomRight()), QLineF(area.topRight(), area.bottomLeft())
    for stroke, done in zip(strokes, (min(1.0, 2 * share), 2 * share - 1), strict=True):
        if done > 0:
            brush.line(stroke.p1(), stroke.pointAt(done), colour, width, ROUND)


def small_cell(area: QRectF, square: int) -> QRectF:
    return grid_cell(area, square, 3, gap=max(1.0, area.width() / 45))


def draw_small_board(
    brush: Brush, area: QRectF, board: str, colours: Sequence[str], newest: int | None = None
) -> None:
    for square, mark in enumerate(board):
        cell = small_cell(area, square)
        fill = (
            theme.colours.selection
            if square == newest
            else blend(theme.colours.sunken, theme.colours.neutral, 0.55)
        )
        brush.box(cell, fill, radius=cell.width() / 9)
        if mark != " ":
            draw_mark(brush, square_in(cell, 1.15), mark, colours[MARKS.index(mark)])


def sketch_squares(brush: Brush, area: QRectF, marks: str) -> None:
    """Three rows of three, with the numbers of the empty squares."""
    colours = theme.colours
    for square, held in enumerate(marks):
        cell = grid_cell(area, square, 3).adjusted(0, 0, -1, -1)
        brush.box(cell, colours.card, colours.line, radius=3, width=1)
        if held == " ":
            brush.words(cell, str(square), colours.muted, theme.font(11))
        else:
            colour = colours.blue if held == "X" else colours.orange
            draw_mark(brush, square_in(cell, 1.05), held, colour)
