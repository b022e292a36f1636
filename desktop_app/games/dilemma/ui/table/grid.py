"""The table on screen: a cursor for mouse and keyboard, and a field that opens over it."""

from itertools import chain

from PySide6.QtCore import QPointF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from desktop_app.core.payoff_table import Cell, PayoffTable
from desktop_app.core.translation import tr
from desktop_app.games.dilemma.ui.pictures.figure import seat_colour
from desktop_app.games.dilemma.ui.table import painting
from desktop_app.games.dilemma.ui.table.edits import text_at
from desktop_app.games.dilemma.ui.table.marks import GridMarks
from desktop_app.games.dilemma.ui.table.spots import (
    PLAYER,
    GridLayout,
    Spot,
    is_cell,
    seat_of,
    step,
)
from desktop_app.games.dilemma.ui.table.wording import shown
from desktop_app.ui.controls import ENTER
from desktop_app.ui.drawing import Brush, around
from desktop_app.ui.field import InPlaceField
from desktop_app.ui.theme import theme

Key = Qt.Key
ARROWS = {Key.Key_Up: (-1, 0), Key.Key_Down: (1, 0), Key.Key_Left: (0, -1), Key.Key_Right: (0, 1)}
LEAPS = {
    Key.Key_PageUp: (-10, 0),
    Key.Key_PageDown: (10, 0),
    Key.Key_Home: (0, -100),
    Key.Key_End: (0, 100),
}
ONWARDS: dict[int, tuple[int, int]] = {
    Key.Key_Tab: (0, 1),
    Key.Key_Backtab: (0, -1),
    Key.Key_Up: (-1, 0),
    Key.Key_Down: (1, 0),
}
LONGEST_SHOWN = 9  # Characters of a payoff for which cells widen.


class TableGrid(QAbstractScrollArea):
    """It changes no table: its owner listens to `field`, and calls `show_table`."""

    moved = Signal()
    picked = Signal()  # A click or Space.

    def __init__(self, table: PayoffTable) -> None:
        super().__init__()
        self.table, self.marks = table, GridMarks()
        self.spot: Spot = (0, 0)
        # Who would leave the cursor's cell, and for where.
        self.arrows: list[tuple[int, Cell]] = []
        self.guessing = self.typing = False
        self._longest = 1
        self.field = InPlaceField(self.viewport(), ONWARDS)
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFrameShape(self.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.setAccessibleName(tr("The payoff table"))
        theme.changed.connect(self._measure)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(280), theme.px(186))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    @property
    def plan(self) -> GridLayout:
        scrolled = QPointF(self.horizontalScrollBar().value(), self.verticalScrollBar().value())
        least = theme.px(32 + 16 * self._longest)
        return GridLayout.fit(self.table.size, QSizeF(self.viewport().size()), least, scrolled)

    def show_table(self, table: PayoffTable, marks: GridMarks) -> None:
        if table is not self.table and not self.typing:
            values = set(chain(*table.payoffs[0], *table.payoffs[1]))
            self._longest = min(LONGEST_SHOWN, max(len(shown(value)) for value in values))
        self.table, self.marks = table, marks
        self.spot = step(self.spot, 0, 0, table.size)
        self._measure()

    def _measure(self) -> None:
        plan, (rows, columns) = self.plan, self.table.size
        for bar, count, each, seen in (
            (self.horizontalScrollBar(), columns, plan.cell.width(), plan.body.width()),
            (self.verticalScrollBar(), rows, plan.cell.height(), plan.body.height()),
        ):
            bar.setRange(0, round(count * each - seen))
            bar.setSingleStep(round(each / 2))
            bar.setPageStep(round(seen))
        self.scrollContentsBy(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        area = self.plan.area(self.spot)
        width = theme.px(160) if PLAYER in self.spot else area.width() - theme.px(8)
        place = around(area.center(), width, theme.px(40))
        if PLAYER in self.spot:
            place.moveTo(max(0, place.left()), max(0, place.top()))
        self.field.setGeometry(place.toRect())
        self.viewport().update()

    def go_to(self, spot: Spot) -> None:
        self.spot = step(spot, 0, 0, self.table.size)
        area, body = self.plan.area(self.spot), self.plan.body
        if PLAYER not in self.spot:
            over, under = area.bottomRight() - body.bottomRight(), area.topLeft() - body.topLeft()
            bars = self.verticalScrollBar(), self.horizontalScrollBar()
            for number, bar, along in zip(spot, bars, (QPointF.y, QPointF.x), strict=True):
                if number >= 0:
                    bar.setValue(bar.value() + round(min(max(0, along(over)), along(under))))
        self.scrollContentsBy(0, 0)
        self.moved.emit()

    def go_on(self, down: int, across: int) -> None:
        """After typing. Tab runs along the cells as a page is read."""
        rows, columns = self.table.size
        if across and is_cell(self.spot):
            number = self.spot[0] * columns + self.spot[1] + across
            self.go_to(divmod(number % (rows * columns), columns))
        elif across and not seat_of(self.spot) and PLAYER not in self.spot:
            self.go_to(step(self.spot, across, 0, self.table.size))
        else:
            self.go_to(step(self.spot, down, across, self.table.size))

    def open_field(self, text: str | None = None) -> None:
        """With what is there selected, or with `text` in its place."""
        self.typing = True
        self.field.setAccessibleName(tr("Both payoffs") if is_cell(self.spot) else tr("Name"))
        self.field.setText(text_at(self.table, self.spot) if text is None else text)
        self.field.show()
        self.field.setFocus()
        if text is None:
            self.field.selectAll()
        self.go_to(self.spot)

    def close_field(self) -> None:
        self.typing = False
        if self.window().focusWidget() is self.field:
            self.setFocus()
        self.field.hide()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        spot = self.plan.spot_at(event.position())
        if self.typing:
            self.field.left.emit()
        if spot is not None:
            self.go_to(spot)
            if event.button() == Qt.MouseButton.LeftButton:
                self.picked.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
        if not self.guessing and self.plan.spot_at(event.position()) is not None:
            self.open_field()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, text = event.key(), event.text()
        if self.typing:
            event.ignore()
        elif key in ARROWS:
            self.go_to(step(self.spot, *ARROWS[Key(key)], self.table.size))
        elif key in LEAPS:
            (row, column), (down, across) = self.spot, LEAPS[Key(key)]
            self.go_to((max(0, row + down), max(0, column + across)))
        elif key == Key.Key_Space or (key in ENTER and self.guessing):
            self.picked.emit()
        elif key in (*ENTER, Key.Key_F2):
            self.open_field()
        elif (
            text and text.isprintable() and event.modifiers() != Qt.KeyboardModifier.ControlModifier
        ):
            self.open_field(text)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        plan, table, marks = self.plan, self.table, self.marks
        with Brush(self.viewport()) as brush:
            for spot in plan.showing():
                area = plan.area(spot)
                brush.setClipRect(plan.window(spot))
                if PLAYER in spot:
                    brush.setClipping(False)
                    painting.player(brush, area, table.players[seat_of(spot)], seat_of(spot))
                else:
                    draw = painting.cell if is_cell(spot) else painting.name
                    draw(brush, area, table, marks, spot)
                if spot in marks.guesses:
                    painting.guess(brush, area, marks.guesses[spot])
            brush.setClipRect(plan.body)
            self._paint_lines(brush, plan)
            brush.setClipRect(plan.window(self.spot))
            colour = theme.colours.text if self.hasFocus() else theme.colours.muted
            brush.box(plan.area(self.spot), None, colour, 10, 2 if self.hasFocus() else 1)

    def _paint_lines(self, brush: Brush, plan: GridLayout) -> None:
        body = plan.body
        for spot in self.marks.struck:
            centre = plan.area(spot).center()
            down = QPointF(centre.x(), body.top()), QPointF(centre.x(), body.bottom())
            across = QPointF(body.left(), centre.y()), QPointF(body.right(), centre.y())
            seat = seat_of(spot)
            brush.line(*(down if seat else across), seat_colour(seat), theme.px(2))
        for seat, cell in self.arrows:
            painting.arrow(brush, plan.area(self.spot), plan.area(cell), seat)
