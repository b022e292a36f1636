"""Who beat whom: a square for each pair, in the order of the ranking.

In a game for one, a pair is compared by their scores on the same deals. Where scores say
more than who won, a square is the row's mean payoff, coloured against the mean of all the squares.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import combinations
from statistics import fmean

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QKeyEvent, QMouseEvent

from desktop_app.core.catalogue import GAMES
from desktop_app.core.discovery import FIRST_GAME
from desktop_app.core.translation import tr
from desktop_app.match.tournament.model import Meeting, Tournament
from desktop_app.ui.drawing import RIGHT, Brush, Painted
from desktop_app.ui.teacher.leaderboard import write_name
from desktop_app.ui.teacher.wording import payoffs_in_words, signed, tally_in_words
from desktop_app.ui.theme import blend, theme

Cell = tuple[int, int]  # Row and column.
NAMES = 280  # The width kept for names, at zoom 1.
LEGIBLE = 11  # Pixels. Smaller squares get no names or signs; pointing at one still tells.
ROOMY = 40  # Pixels. Narrower squares get a sign in place of a payoff.
CLEAR = 0.1  # The lead in share of wins from which a square gets its sign.
STEPS = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}


@cache
def _heat(theme_name: str, percent: int) -> QColor:
    colours = theme.colours
    towards = colours.blue if percent > 0 else colours.orange
    return blend(colours.sunken, towards, (abs(percent) / 100) ** 0.7)


class HeatMap(Painted):
    moved = Signal(str)  # What the picked square says.
    opened = Signal(object)  # The pair's meetings.

    least = (500, 260)

    def __init__(self) -> None:
        super().__init__()
        self.picked: Cell = (0, 1)
        self._entry = GAMES[FIRST_GAME]
        self._order: list[int] = []
        self._names: list[str] = []
        self._meetings: dict[Cell, list[Meeting]] = {}
        self._alone: list[Meeting] = []  # Each row's, in a game for one.
        self._payoffs: dict[Cell, float] = {}  # The row's, where scores say more than who won.
        self._usual = 0.0  # Their mean.
        self._widest = 1.0  # The gap in score that gets the strongest colour.
        self._image: tuple[str, QImage] | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_tournament(self, tournament: Tournament) -> None:
        self._entry = GAMES[tournament.plan.game]
        self._order = [each.entrant for each in tournament.standings if each.rank is not None]
        self._names = [tournament.entrants[entrant].name for entrant in self._order]
        places = {entrant: place for place, entrant in enumerate(self._order)}
        self._meetings, self._image = defaultdict(list), None
        for meeting in tournament.meetings:
            first, last = places[meeting.seats[0]], places[meeting.seats[-1]]
            self._meetings[min(first, last), max(first, last)].append(meeting)
        own = [self._meetings.get((place, place)) for place in range(len(self._order))]
        self._alone = [each[0] for each in own if each]
        # House bots lose so heavily that on their scale the class would look level.
        means = [m.means[0] for m in self._alone if not tournament.entrants[m.seats[0]].house]
        self._widest = max(means, default=0.0) - min(means, default=0.0) or CLEAR
        self._payoffs = {}
        if self._entry.scoring.by_mean and not self._alone:
            self._find_payoffs()
        self._pick((0, 1))

    def _find_payoffs(self) -> None:
        for pair, meetings in self._meetings.items():
            for cell in (pair, (pair[1], pair[0])):
                entrant = self._order[cell[0]]
                self._payoffs[cell] = fmean(m.means[m.seats.index(entrant)] for m in meetings)
        if payoffs := self._payoffs.values():
            self._usual = fmean(payoffs)
            self._widest = max(CLEAR, *(abs(each - self._usual) for each in payoffs))

    def pick_entrant(self, entrant: int) -> None:
        if entrant in self._order:
            place = self._order.index(entrant)
            self._pick((place, 0 if place else 1))

    def square(self, cell: Cell) -> QRectF:
        count, top = max(1, len(self._order)), theme.px(20)
        height = min(theme.px(64), (self.height() - top - 4) / count)
        width = min(height * 2, (self.width() - theme.px(NAMES) - 4) / count)
        left = (self.width() + theme.px(NAMES) - width * count) / 2
        return QRectF(left + cell[1] * width, top + cell[0] * height, width, height)

    def describe(self, cell: Cell) -> str:
        if not self._of(cell):
            return ""
        if self._alone:
            words = tr("{0} scored {1} a game, and {2} scored {3} with the same luck")
            facts = [(self._names[n], signed(self._alone[n].means[0])) for n in cell]
            if cell[0] == cell[1]:
                words = tr("{0} scored {1} a game")
            return words.format(*facts[0], *facts[1])
        if self._payoffs:
            names = [self._names[place] for place in cell]
            return payoffs_in_words(
                self._entry, names, self._payoffs[cell], self._payoffs[cell[1], cell[0]]
            )
        return tally_in_words([self._names[place] for place in cell], *self._tally(cell))

    def _of(self, cell: Cell) -> list[Meeting]:
        if self._alone:
            return [self._alone[place] for place in dict.fromkeys(cell)]
        return self._meetings.get((min(cell), max(cell)), [])

    def _tally(self, cell: Cell) -> tuple[int, int, int]:
        """For the row's bot."""
        won = drawn = lost = 0
        for each in self._of(cell):
            first = each.seats[0] == self._order[cell[0]]
            won, lost = (
                won + (each.won if first else each.lost),
                lost + (each.lost if first else each.won),
            )
            drawn += each.drawn
        return won, drawn, lost

    def _lead(self, cell: Cell) -> float:
        if self._alone:
            gap = self._alone[cell[0]].means[0] - self._alone[cell[1]].means[0]
            return max(-1.0, min(1.0, gap / self._widest))
        if self._payoffs:
            return (self._payoffs.get(cell, self._usual) - self._usual) / self._widest
        won, drawn, lost = self._tally(cell)
        return (won - lost) / max(1, won + drawn + lost)

    def _pairs(self) -> Iterable[Cell]:
        return combinations(range(len(self._alone)), 2) if self._alone else self._meetings

    def _pixels(self) -> QImage:
        """A pixel for each pair: 90,000 squares would be slow to paint one by one."""
        if self._image is None or self._image[0] != theme.name:
            image = QImage(len(self._order), len(self._order), QImage.Format.Format_RGB32)
            image.fill(QColor(theme.colours.card))
            for first, second in self._pairs():
                percent = round(100 * self._lead((first, second)))
                image.setPixelColor(second, first, _heat(theme.name, percent))
                back = round(100 * self._lead((second, first))) if self._payoffs else -percent
                image.setPixelColor(first, second, _heat(theme.name, back))
            self._image = theme.name, image
        return self._image[1]

    def paint(self, brush: Brush, area: QRectF) -> None:
        count = len(self._order)
        if count:
            whole = self.square((0, 0)).united(self.square((count - 1, count - 1)))
            brush.drawImage(whole, self._pixels())
            if self.square((0, 0)).height() >= LEGIBLE:
                self._paint_words(brush, count)
            brush.box(
                self.square(self.picked).adjusted(-2, -2, 2, 2), None, theme.colours.text, radius=2
            )

    def _paint_words(self, brush: Brush, count: int) -> None:
        colours = theme.colours
        size = min(20, self.square((0, 0)).height() * 0.78 / theme.zoom)
        plain, bold = theme.font(size), theme.font(size, bold=True)
        small = theme.font(min(size, self.square((0, 0)).width() * 0.28 / theme.zoom), bold=True)
        for place, name in enumerate(self._names):
            first, top = self.square((place, 0)), self.square((0, place))
            beside = QRectF(
                first.left() - theme.px(NAMES), first.top(), theme.px(NAMES) - 8, first.height()
            )
            font = bold if place in self.picked else plain
            number = QFontMetricsF(font).horizontalAdvance(f"  {count}")
            brush.words(beside, str(place + 1), colours.muted, font, RIGHT)
            write_name(brush, beside.adjusted(0, 0, -number, 0), name, colours.text, font, RIGHT)
            above = QRectF(top.left(), 0, top.width(), top.top())
            brush.words(above, str(place + 1), colours.muted, theme.font(min(size, 14)))
            for other in range(count):
                cell = place, other
                square, lead = self.square(cell), self._lead(cell)
                brush.box(square, None, colours.card, radius=0, width=0.7)
                ink = colours.on_accent if abs(lead) > 0.55 else colours.text
                if cell in self._payoffs and square.width() >= theme.px(ROOMY):
                    brush.words(square, self._figure(cell), ink, small)
                elif abs(lead) >= CLEAR:
                    brush.words(square, "+" if lead > 0 else "−", ink, bold)

    def _figure(self, cell: Cell) -> str:
        decimals = 1 if self._widest >= 1 else 2
        return f"{self._payoffs[cell]:z.{decimals}f}".replace("-", "−")

    def _cell_at(self, point: QPointF) -> Cell | None:
        first = self.square((0, 0))
        row = int((point.y() - first.top()) // first.height())
        column = int((point.x() - first.left()) // first.width())
        return (
            (row, column) if 0 <= min(row, column) <= max(row, column) < len(self._order) else None
        )

    def _pick(self, cell: Cell) -> None:
        last = max(0, len(self._order) - 1)
        self.picked = max(0, min(cell[0], last)), max(0, min(cell[1], last))
        self.setAccessibleName(self.describe(self.picked))
        self.moved.emit(self.accessibleName())
        self.update()

    def open_picked(self) -> None:
        if meetings := self._of(self.picked):
            self.opened.emit(meetings)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (cell := self._cell_at(event.position())) is not None and cell != self.picked:
            self._pick(cell)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (cell := self._cell_at(event.position())) is not None:
            self._pick(cell)
            self.open_picked()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := STEPS.get(event.keyCombination().key()):
            self._pick((self.picked[0] + step[0], self.picked[1] + step[1]))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.open_picked()
        else:
            event.ignore()
