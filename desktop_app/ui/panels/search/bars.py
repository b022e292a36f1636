"""A row for each move that a search weighed, and the search's totals."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import QSizePolicy

from desktop_app.core.entry import Entry
from desktop_app.core.explain import Lookahead, Visits
from desktop_app.core.game import move_name
from desktop_app.core.translation import tr
from desktop_app.ui.boards.miniature import miniature_of
from desktop_app.ui.boards.reasoning import Reasoning, value_words
from desktop_app.ui.drawing import LEFT, RIGHT, Brush, Painted
from desktop_app.ui.theme import blend, theme

MOST_ROWS = 9
HEAD = 18  # Pixels.


class MoveRow(NamedTuple):
    move: Any
    rank: float  # Higher is better.
    length: float  # Of its bar: up to 1, and down to -1 for a value.
    figures: tuple[str, ...]
    won: float = 1.0  # The share of the bar that is solid.
    prior: float | None = None  # On the same scale as `length`.


def _visit_rows(shape: Visits) -> tuple[list[str], list[MoveRow]]:
    total = max(1, sum(row[1] for row in shape.rows))
    most = max(max(visits / total, prior or 0) for _, visits, _, prior in shape.rows) or 1
    guided = any(row[3] is not None for row in shape.rows)
    rows = []
    for move, visits, won, prior in shape.rows:
        figures = [f"{visits:,}", f"{won:.0%}" if visits else "–"]
        figures += [f"{prior or 0:.0%}"] if guided else []
        scaled = None if prior is None else prior / most
        rows.append(MoveRow(move, visits, visits / total / most, tuple(figures), won, scaled))
    return [tr("Tried"), tr("Won"), *([tr("Network")] if guided else [])], rows


def _value_rows(shape: Lookahead) -> tuple[list[str], list[MoveRow]]:
    sure = {"win": 1.0, "loss": -1.0}
    most = max((abs(v or 0) for _, v, reading in shape.rows if reading not in sure), default=0)
    rows = []
    for move, value, reading in shape.rows:
        length = 0 if value is None else sure.get(reading, 0.8 * value / (most or 1))
        words, solid = value_words(value, reading), float(reading != "at most")
        rows.append(MoveRow(move, -2 if value is None else length, length, (words,), solid))
    return [tr("Value")], rows


class MoveBars(Painted):
    natural, least = (300, 330), (240, 150)

    def __init__(self, entry: Entry) -> None:
        super().__init__()
        self.entry, self._miniature = entry, miniature_of(entry)
        self.search: Reasoning | None = None
        self.heads: list[str] = []
        self.rows: list[MoveRow] = []
        self.left_out = 0
        self._colours: Sequence[str] = ()

    def name_move(self, move: Any) -> str:
        name = move_name(self.entry.game, move)
        return name[:1].upper() + name[1:]

    def show_search(self, search: Reasoning, colours: Sequence[str]) -> None:
        """Of many moves only the best are shown, and always the chosen one."""
        self.search, self._colours, shape = search, colours, search.shape
        self.heads, rows = _visit_rows(shape) if isinstance(shape, Visits) else _value_rows(shape)
        best = sorted(rows, key=lambda row: (row.move != search.move, -row.rank))[:MOST_ROWS]
        place = self.entry.all_moves.index
        self.rows = best if len(rows) > MOST_ROWS else sorted(rows, key=lambda row: place(row.move))
        self.left_out = len(rows) - len(self.rows)
        spoken = [
            " ".join([self.name_move(row.move), *map("{} {}".format, self.heads, row.figures)])
            for row in self.rows
        ]
        self.setAccessibleName("; ".join(spoken))
        self.update()

    def paint(self, brush: Brush, area: QRectF) -> None:
        if self.search is None or not self.rows:
            return
        colours, head = theme.colours, theme.px(HEAD)
        pitch = min(theme.px(46), (area.height() - head) / len(self.rows))
        cell = theme.px(84 if len(self.heads) == 1 else 54)
        right = area.right() - cell * len(self.heads) - theme.px(6)
        for place, words in enumerate(self.heads):
            above = QRectF(right + place * cell, 0, cell, head)
            ink = colours.accent if place == 2 else colours.muted
            brush.words(above, words, ink, theme.font(12), RIGHT)
        if self.left_out:
            words = tr("{count} weaker moves are not shown").format(count=self.left_out)
            brush.words(QRectF(0, 0, right, head), words, colours.muted, theme.font(12), LEFT)
        for number, row in enumerate(self.rows):
            line = QRectF(0, head + number * pitch, area.width(), pitch)
            self._paint_row(brush, line, row, right, cell)

    def _paint_row(
        self, brush: Brush, line: QRectF, row: MoveRow, right: float, cell: float
    ) -> None:
        assert self.search is not None
        colours, search, entry = theme.colours, self.search, self.entry
        own, chosen = self._colours[search.seat], row.move == search.move
        font, left = theme.font(13, bold=chosen), float(theme.px(6))
        if chosen:
            brush.box(line, blend(colours.card, own, 0.1), own, width=1.5)
        if self._miniature and line.height() >= theme.px(28) and right >= theme.px(260):
            frame = QRectF(left, line.top() + 3, line.height(), line.height() - 6)
            after = entry.game.play(search.view, search.seat, row.move)
            self._miniature.draw(brush, frame, after, self._colours, row.move)
            left = frame.right() + theme.px(6)
        metrics = QFontMetricsF(theme.font(13, bold=True))
        widest = max(metrics.horizontalAdvance(self.name_move(each.move)) for each in self.rows)
        name = QRectF(left, line.top(), max(theme.px(68), widest + 4), line.height())
        brush.words(name, self.name_move(row.move), colours.text, font, LEFT)
        for place, words in enumerate(row.figures):
            figure = QRectF(right + place * cell, line.top(), cell, line.height())
            brush.words(figure, words, colours.accent if place == 2 else colours.text, font, RIGHT)
        tall = min(theme.px(16), line.height() * 0.5)
        track = QRectF(name.right() + 4, line.center().y() - tall / 2, 0, tall)
        track.setRight(right)
        if isinstance(search.shape, Visits):
            _draw_visits(brush, track, row, own)
        else:
            _draw_value(brush, track, row, own if row.length > 0 else self._other(own))

    def _other(self, colour: str) -> str:
        return next(each for each in self._colours if each != colour)


def _draw_visits(brush: Brush, track: QRectF, row: MoveRow, colour: str) -> None:
    if row.prior is not None:
        thin = track.height() * 0.3
        track = track.translated(0, -thin / 2 - 1)
        prior = QRectF(track.left(), track.bottom() + 2, track.width() * row.prior, thin)
        brush.box(prior, theme.colours.accent, radius=2)
    bar = QRectF(track.left(), track.top(), track.width() * row.length, track.height())
    brush.box(bar, blend(theme.colours.card, colour, 0.3), radius=3)
    brush.box(bar.adjusted(0, 0, bar.width() * (row.won - 1), 0), colour, radius=3)


def _draw_value(brush: Brush, track: QRectF, row: MoveRow, colour: str) -> None:
    middle, colours = track.center().x(), theme.colours
    bar = QRectF(middle, track.top(), track.width() / 2 * row.length, track.height())
    brush.box(bar.normalized(), blend(colours.card, colour, 1 if row.won else 0.3), radius=3)
    brush.box(QRectF(middle - 0.5, track.top() - 3, 1, track.height() + 6), colours.muted, radius=0)


def time_words(seconds: float) -> str:
    if seconds < 0.001:
        return tr("under 0.001 s")
    return tr("{seconds} s").format(seconds=f"{seconds:,.{3 if seconds < 0.1 else 1}f}")


class SearchTotals(Painted):
    """A few big figures, each with what it counts."""

    natural, least = (300, 46), (200, 46)

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.figures: list[tuple[str, str]] = []

    def show_shape(self, shape: Visits | Lookahead) -> None:
        if isinstance(shape, Visits):
            figures = [(f"{sum(row[1] for row in shape.rows):,}", tr("simulations"))]
        else:
            ahead = tr("move ahead") if shape.depth == 1 else tr("moves ahead")
            figures = [(str(shape.depth), ahead)]
            figures.append((f"{shape.positions:,}", tr("positions")))
        if isinstance(shape, Lookahead) and shape.saved is not None:
            figures.append((time_words(shape.saved), tr("saved by the book")))
        else:
            figures.append((time_words(shape.seconds), tr("of thinking")))
        self.figures = figures
        self.setAccessibleName(", ".join(map(" ".join, figures)))
        self.update()

    def paint(self, brush: Brush, area: QRectF) -> None:
        colours, gap = theme.colours, theme.px(6)
        pitch = (area.width() + gap) / max(1, len(self.figures))
        for place, (figure, words) in enumerate(self.figures):
            tile = QRectF(place * pitch, 0, pitch - gap, area.height())
            brush.box(tile, colours.sunken)
            top = tile.adjusted(4, theme.px(3), -4, -theme.px(18))
            brush.words(top, figure, colours.text, theme.font(17, bold=True))
            below = tile.adjusted(4, top.height(), -4, -theme.px(2))
            brush.words(below, words, colours.muted, theme.font(12))
