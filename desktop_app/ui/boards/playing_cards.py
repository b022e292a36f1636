"""Drawing a playing card, face up or face down. Cards have no suits: no game here needs them."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont

from desktop_app.ui.drawing import LEFT, RIGHT, Brush
from desktop_app.ui.theme import blend, theme

SHAPE = 0.7  # A card's width, as a share of its height.


def draw_card(brush: Brush, area: QRectF, rank: str | None, colour: str) -> None:
    """A card that fills `area`: its `rank`, such as "7" or "K", or with None its back."""
    colours, wide, tall = theme.colours, area.width(), area.height()
    radius = tall / 12 / theme.zoom
    if rank is None:
        brush.box(area, colour, colour, radius)
        inside = area.adjusted(wide / 10, wide / 10, -wide / 10, -wide / 10)
        brush.box(inside, None, colours.on_accent, radius / 2, width=1)
        _draw_pattern(brush, inside, colour)
        return
    brush.box(area, blend(colours.card, colour, 0.05), colour, radius)
    brush.words(area, rank, colour, _font(tall * 0.38))
    if tall >= theme.px(60):  # The corner is what shows when another card lies on this one.
        corner = QRectF(area.left() + wide / 10, area.top() + tall / 20, wide * 0.8, tall / 5)
        brush.words(corner, rank, colour, _font(tall / 6), LEFT)
        brush.words(corner.translated(0, tall * 0.7), rank, colour, _font(tall / 6), RIGHT)


def _font(pixels: float) -> QFont:
    return theme.font(pixels / theme.zoom, bold=True)


def _draw_pattern(brush: Brush, area: QRectF, colour: str) -> None:
    across, down = 3, 4
    wide, tall = area.width() / across, area.height() / down
    diamond = (0, -0.36), (0.32, 0), (0, 0.36), (-0.32, 0)
    fill = blend(colour, theme.colours.on_accent, 0.4)
    for place in range(across * down):
        y, x = divmod(place, across)
        middle = area.topLeft() + QPointF((x + 0.5) * wide, (y + 0.5) * tall)
        brush.polygon([middle + QPointF(dx * wide, dy * tall) for dx, dy in diamond], fill)
