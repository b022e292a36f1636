"""The pruning lab's pictures: a tree with branches cut, the book's moves, and the cost."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QSizePolicy

from desktop_app.core.explain import Lookahead
from desktop_app.core.translation import tr
from desktop_app.games.connect_four.pruning import KEEPS, Cost
from desktop_app.games.connect_four.rules import COLUMNS
from desktop_app.ui.drawing import LEFT, RIGHT, Brush, Painted
from desktop_app.ui.panels.value_bars import with_interval
from desktop_app.ui.theme import blend, theme


def keep_words(keep: int) -> str:
    return str(keep) if keep < COLUMNS else tr("All")


def time_words(seconds: float) -> str:
    if seconds < 1:
        return tr("{seconds:.3f} s").format(seconds=seconds)
    if seconds < 120:
        return tr("{seconds:.1f} s").format(seconds=seconds)
    return tr("{minutes:,.0f} min").format(minutes=seconds / 60)


class CutTree(Painted):
    """Two moves of looking ahead, with the branches that are dropped left faint."""

    natural, least = (340, 230), (200, 56)
    keep = COLUMNS

    def show_keep(self, keep: int) -> None:
        self.keep = keep
        words = tr("A tree with {keep} of every {all} branches kept")
        self.setAccessibleName(words.format(keep=keep, all=COLUMNS))
        self.update()

    def paint(self, brush: Brush, area: QRectF) -> None:
        area = area.adjusted(0, theme.px(6), 0, -theme.px(4))
        kept = sorted(range(COLUMNS), key=lambda column: abs(column - COLUMNS // 2))[: self.keep]
        root, pitch = QPointF(area.center().x(), area.top()), area.width() / COLUMNS
        branches = []
        for first in range(COLUMNS):
            node = QPointF(pitch * (first + 0.5), area.top() + area.height() * 0.5)
            branches.append((first in kept, root, node, 5.0))
            for second in range(COLUMNS):
                leaf = QPointF(pitch * (first + (second + 1) / (COLUMNS + 1)), area.bottom())
                branches.append((first in kept and second in kept, node, leaf, 2.2))
        for alive, above, below, radius in sorted(branches, key=lambda each: each[0]):
            ink = QColor(theme.colours.orange if alive else theme.colours.neutral)
            style = Qt.PenStyle.SolidLine if alive else Qt.PenStyle.DotLine
            brush.setPen(QPen(ink, radius * 0.45 * theme.zoom, style))
            brush.drawLine(above, below)
            brush.setPen(Qt.PenStyle.NoPen)
            brush.setBrush(ink)
            brush.drawEllipse(below, radius * theme.zoom, radius * theme.zoom)
        brush.drawEllipse(root, theme.px(6), theme.px(6))


class BookStrip(Painted):
    """A tile for each of alpha-beta's moves in a game, from its first."""

    natural, least = (340, 44), (200, 44)

    def __init__(self) -> None:
        super().__init__()
        self.shapes: Sequence[Lookahead] = ()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_moves(self, shapes: Sequence[Lookahead]) -> None:
        self.shapes = shapes
        self.setVisible(bool(shapes))
        self.setAccessibleName(", ".join(" ".join(_tile_words(each)) for each in shapes))
        self.update()

    def paint(self, brush: Brush, area: QRectF) -> None:
        colours, count = theme.colours, max(1, int(area.width() // theme.px(68)))
        pitch, half = area.width() / count, area.height() / 2
        for place, shape in enumerate(self.shapes[:count]):
            tile, booked = (
                QRectF(place * pitch, 0, pitch - 4, area.height()),
                shape.saved is not None,
            )
            edge = colours.green if booked else None
            brush.box(tile, colours.green_wash if booked else colours.sunken, edge, width=1)
            how, time = _tile_words(shape)
            ink = edge or colours.muted
            brush.words(tile.adjusted(2, 4, -2, -half), how, ink, theme.font(12, bold=booked))
            brush.words(tile.adjusted(2, half, -2, -4), time, colours.text, theme.font(12))


def _tile_words(shape: Lookahead) -> tuple[str, str]:
    if shape.saved is None:
        return tr("Searched"), time_words(shape.seconds)
    return tr("Book saved"), time_words(shape.saved)


class CostBars(Painted):
    """For each number of moves kept: its score with its interval, and its work."""

    natural = least = (300, 190)

    def __init__(self) -> None:
        super().__init__()
        self.costs: Sequence[Cost] = ()
        self.keep = COLUMNS  # The row that is picked out.
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_costs(self, costs: Sequence[Cost]) -> None:
        self.costs = costs
        words = tr("Keeping {keep}: score {score}, {effort:,.0f} positions a move.")
        rows = [
            words.format(keep=keep_words(each.keep), score=_score(each), effort=each.effort)
            for each in costs
        ]
        self.setAccessibleName(" ".join(rows) or tr("Nothing measured yet"))
        self.update()

    def paint(self, brush: Brush, area: QRectF) -> None:
        colours, px, small = theme.colours, theme.px, theme.font(12)
        brush.fillRect(area, QColor(colours.card))
        head, room = px(20), area.width() - px(44 + 146 + 62)
        rows = QRectF(0, head, area.width(), area.height() - 2 * head)
        scores = QRectF(px(44), head, room * 0.62, rows.height())
        efforts = QRectF(scores.right() + px(146), head, room * 0.38, rows.height())
        for left, right, title in (
            (px(4), scores.left(), tr("Keep")),
            (scores.left(), efforts.left(), tr("Score against the full search")),
            (efforts.left(), area.width(), tr("Positions a move")),
        ):
            brush.words(QRectF(left, 0, right - left, head), title, colours.muted, small, LEFT)
        pitch, costs = rows.height() / len(KEEPS), {each.keep: each for each in self.costs}
        thick = min(pitch * 0.6, px(26))
        for place, keep in enumerate(KEEPS):
            whole, picked = QRectF(0, head + place * pitch, area.width(), pitch), keep == self.keep
            if picked:
                brush.box(whole, colours.accent_wash, colours.accent, width=1)
            name = QRectF(0, whole.top(), px(40), pitch)
            brush.words(name, keep_words(keep), colours.text, theme.font(14, bold=picked))
            top = whole.center().y() - thick / 2
            tracks = [QRectF(each.left(), top, each.width(), thick) for each in (scores, efforts)]
            for track in tracks:
                brush.box(track, colours.sunken, radius=4)
            if keep in costs:
                self._paint_cost(brush, costs[keep], *tracks)
        middle = scores.center().x()
        brush.setPen(QPen(QColor(colours.muted), 1, Qt.PenStyle.DashLine))
        brush.drawLine(QLineF(middle, rows.top(), middle, rows.bottom()))
        below = QRectF(scores.left(), rows.bottom(), scores.width(), head)
        brush.words(below, tr("50%: just as strong"), colours.muted, small)

    def _paint_cost(self, brush: Brush, cost: Cost, score: QRectF, effort: QRectF) -> None:
        colours, px, font = theme.colours, theme.px, theme.font(13)
        most = max(1.0, *(each.effort for each in self.costs))
        for track, share, ink in (
            (score, cost.score, blend(colours.card, colours.orange, 0.7)),
            (effort, cost.effort / most, blend(colours.card, colours.accent, 0.7)),
        ):
            brush.box(track.adjusted(0, 0, track.width() * (share - 1), 0), ink, radius=4)
        low, high = (score.left() + score.width() * end for end in cost.interval)
        y, arm = score.center().y(), px(4)
        brush.setPen(QPen(QColor(colours.text), 1.5 * theme.zoom))
        brush.drawLines(
            [QLineF(low, y, high, y), *(QLineF(x, y - arm, x, y + arm) for x in (low, high))]
        )
        beside = QRectF(score.right() + px(6), y - px(9), px(138), px(18))
        brush.words(beside, _score(cost), colours.text, font, LEFT)
        beside = QRectF(effort.right(), y - px(9), px(54), px(18))
        brush.words(beside, f"{cost.effort:,.0f}", colours.text, font, RIGHT)


def _score(cost: Cost) -> str:
    return with_interval(cost.score, cost.interval, "{:.0%}".format)
