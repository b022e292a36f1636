"""The transition matrix: what followed each move, and each move in all."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QResizeEvent

from desktop_app.explain import TableReading
from desktop_app.games.repeated import Move
from desktop_app.players.habit_table import HabitTable
from desktop_app.ui.drawing import LEFT, RIGHT, Brush, Painted
from desktop_app.ui.theme import blend, look
from desktop_app.words import tr

LABEL_SHARE = 0.31  # Of the width.


class Cell(Painted):
    """One count. It is a widget of its own so that a screen reader can reach it."""

    def __init__(self) -> None:
        super().__init__()
        self.count = 0
        self.heat: float | None = None  # None in the row of totals.
        self.ring: str | None = None
        self.newest = False

    def paint(self, brush: Brush, area: QRectF) -> None:
        colours, text = look.colours, f"{self.count:,}"
        if self.heat is not None:
            # Pale accents, as in the dark themes, must stay dim under light text.
            strength = 0.55 if look.theme == "light" else 0.4
            fill = blend(colours.sunken, colours.accent, strength * self.heat)
            brush.box(area, fill, radius=6)
        brush.words(area, text, colours.text, look.font(16, bold=self.heat is not None))
        if self.ring is not None:
            height = min(area.height(), look.px(32))
            width = min(area.width(), max(height, look.px(14 + 10 * len(text))))
            ring = QRectF(0, 0, width, height)
            ring.moveCenter(area.center())
            brush.box(ring, None, self.ring, radius=height / 2 / look.zoom, width=2.5)
        if self.newest and self.count < 100:
            words = tr("was {count}").format(count=self.count - 1)
            beside = QRectF(
                area.center().x() + look.px(15), 0, area.width() / 2 - look.px(17), area.height()
            )
            if beside.width() >= look.px(34):
                brush.words(beside, words, colours.text, look.font(11), RIGHT)
            else:
                for line, word in enumerate(words.split(maxsplit=1)):
                    top = area.center().y() + (line - 1) * look.px(11)
                    place = QRectF(beside.left(), top, beside.width(), look.px(11))
                    brush.words(place, word, colours.text, look.font(10))


class Matrix(Painted):
    natural, least = (380, 180), (280, 128)

    def __init__(self, names: Mapping[Move, str]) -> None:
        super().__init__()
        self._names = names
        self._rows: list[Move | None] = [*names, None]
        self.cells = {(after, move): Cell() for after in self._rows for move in names}
        self.reading: TableReading | None = None
        self._colour = ""
        for cell in self.cells.values():
            cell.setParent(self)

    def show_counts(
        self, table: HabitTable, latest: Sequence[Move], reading: TableReading | None, colour: str
    ) -> None:
        """`latest` is the last two moves, whose cell has just grown; `colour` is the reader's."""
        self.reading, self._colour = reading, colour
        highest = max(table.row(after)[move] for after in self._names for move in self._names)
        for (after, move), cell in self.cells.items():
            cell.count = table.row(after)[move]
            cell.heat = None if after is None else cell.count / max(highest, 3)
            cell.ring = colour if reading == TableReading(after, move) else None
            cell.newest = [after, move] == latest or (
                cell.ring is not None and [after, move] == [None, *latest[-1:]]
            )
            name = f"{self._label(after)}, {self._names[move]}: {cell.count}"
            cell.setAccessibleName(tr("{cell}, the guess").format(cell=name) if cell.ring else name)
        self.update()

    def _label(self, after: Move | None) -> str:
        if after is None:
            return tr("In all")
        return tr("After {move}").format(move=self._names[after])

    def _line(self, place: int) -> QRectF:
        """The area of a row; row -1 holds the columns' names."""
        top = min(look.px(22), self.height() / 6)
        height = (self.height() - top) / len(self._rows)
        if place < 0:
            return QRectF(0, 0, self.width(), top)
        return QRectF(0, top + place * height, self.width(), height)

    def _cell(self, line: QRectF, place: int) -> QRectF:
        left = line.width() * LABEL_SHARE
        width = (line.width() - left - 3) / len(self._names)
        return QRectF(left + place * width, line.top(), width, line.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        for down, after in enumerate(self._rows):
            for across, move in enumerate(self._names):
                area = self._cell(self._line(down), across).adjusted(2, 3, -2, -3)
                self.cells[after, move].setGeometry(area.toRect())

    def paint(self, brush: Brush, area: QRectF) -> None:
        colours, reading = look.colours, self.reading
        for across, name in enumerate(self._names.values()):
            heading = self._cell(self._line(-1), across)
            brush.words(heading, name.capitalize(), colours.muted, look.font(13))
        for down, after in enumerate(self._rows):
            line = self._line(down)
            read = reading is not None and reading.row == after and reading != _NOTHING_READ
            if read:
                brush.box(line, None, self._colour)
            words = QRectF(8, line.top(), line.width() * LABEL_SHARE - 10, line.height())
            brush.words(words, self._label(after), colours.text, look.font(14, bold=read), LEFT)


_NOTHING_READ = TableReading(None, None)
