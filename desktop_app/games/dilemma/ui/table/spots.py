"""Places on the grid. Row and column -1 hold strategies' names, and -2 the players'."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF

from desktop_app.ui.theme import theme

Spot = tuple[int, int]
NAME, PLAYER = -1, -2

BANNER, HEAD = 24, 42
SMALLEST, LARGEST = (76, 38), (220, 140)


def name_spot(seat: int, number: int) -> Spot:
    return (NAME, number) if seat else (number, NAME)


def seat_of(spot: Spot) -> int:
    """Whose name or strategy is at a spot that is not a cell."""
    return 1 if spot[0] < 0 else 0


def is_cell(spot: Spot) -> bool:
    return min(spot) >= 0


def step(spot: Spot, down: int, across: int, size: tuple[int, int]) -> Spot:
    """The spot that far away, going round the empty corner."""
    row = max(PLAYER, min(spot[0] + down, size[0] - 1))
    column = max(PLAYER, min(spot[1] + across, size[1] - 1))
    if row < 0 and column < 0:
        return name_spot(1 - seat_of(spot), 0)
    return row, column


@dataclass(frozen=True)
class GridLayout:
    """Where everything is drawn. The names stay put while the cells scroll."""

    size: tuple[int, int]
    cell: QSizeF
    side: float  # The width of the rows' names.
    body: QRectF  # What can be seen of the cells.
    scrolled: QPointF

    @staticmethod
    def fit(
        size: tuple[int, int], room: QSizeF, least_width: float, scrolled: QPointF
    ) -> "GridLayout":
        rows, columns = size
        side = min(theme.px(132), max(theme.px(84), room.width() * 0.2))
        left, top = theme.px(BANNER) + side, theme.px(BANNER) + theme.px(HEAD)
        across, down = room.width() - left, room.height() - top
        width = max(
            min(across // columns, theme.px(LARGEST[0])), theme.px(SMALLEST[0]), least_width
        )
        height = max(min(down // rows, theme.px(LARGEST[1]), width), theme.px(SMALLEST[1]))
        seen = QSizeF(min(across, width * columns), min(down, height * rows))
        corner = QPointF(left + (across - seen.width()) // 2, top + (down - seen.height()) // 2)
        return GridLayout(size, QSizeF(width, height), side, QRectF(corner, seen), scrolled)

    def area(self, spot: Spot) -> QRectF:
        (row, column), body = spot, self.body
        banner, head = theme.px(BANNER), theme.px(HEAD)
        if row == PLAYER:
            return QRectF(body.left(), body.top() - head - banner, body.width(), banner)
        if column == PLAYER:
            return QRectF(body.left() - self.side - banner, body.top(), banner, body.height())
        offset = QPointF(column * self.cell.width(), row * self.cell.height())
        area = QRectF(body.topLeft() + offset - self.scrolled, self.cell)
        if row == NAME:
            return QRectF(area.left(), body.top() - head, area.width(), head)
        if column == NAME:
            return QRectF(body.left() - self.side, area.top(), self.side, area.height())
        return area

    def window(self, spot: Spot) -> QRectF:
        """The part of the widget in which spots of that kind show."""
        area, body = self.area(spot), self.body
        if is_cell(spot):
            return body
        if seat_of(spot):
            return QRectF(body.left(), area.top(), body.width(), area.height())
        return QRectF(area.left(), body.top(), area.width(), body.height())

    def showing(self) -> list[Spot]:
        rows = _span(self.scrolled.y(), self.body.height(), self.cell.height(), self.size[0])
        columns = _span(self.scrolled.x(), self.body.width(), self.cell.width(), self.size[1])
        spots = [(row, column) for row in (NAME, *rows) for column in (NAME, *columns)]
        return [(PLAYER, 0), (0, PLAYER), *spots[1:]]

    def spot_at(self, point: QPointF) -> Spot | None:
        under = (s for s in self.showing() if (self.area(s) & self.window(s)).contains(point))
        return next(under, None)


def _span(start: float, length: float, each: float, count: int) -> range:
    return range(int(start // each), min(count, int((start + length) // each) + 1))
