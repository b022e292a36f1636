"""A door that swings open on a goat or the car."""

from collections.abc import Callable
from math import cos, radians, sin

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPolygonF, QTransform
from PySide6.QtWidgets import QSizePolicy

from desktop_app.core.translation import later, tr
from desktop_app.games.monty_hall.rules import Door, Doors
from desktop_app.ui.drawing import Brush, PaintedButton, Reveal, around, square_in
from desktop_app.ui.theme import blend, theme

GOAT, CAR = "monty-hall-goat", "monty-hall-car"
BEHIND = {None: later("closed"), GOAT: later("a goat"), CAR: later("the car")}
WIDE_OPEN = 81  # Degrees.
TALLEST = 1.7  # Times its width.


def behind(view: Doors, door: Door) -> str | None:
    """The picture in a doorway, or None while the door is closed."""
    if view.final is None and door != view.opened:
        return None
    return CAR if door == view.car else GOAT


def paint_prize(brush: Brush, area: QRectF, prize: str, radius: float = 8) -> None:
    colours = theme.colours
    ink, wash = (
        (colours.green, colours.green_wash) if prize == CAR else (colours.muted, colours.card)
    )
    brush.box(area, wash, radius=radius)
    brush.picture(square_in(area, 0.82), prize, ink)


class DoorButton(PaintedButton):
    """It is never told what is behind it until it opens."""

    natural, least = (130, 200), (70, 84)

    def __init__(self, door: Door, action: Callable[[], object]) -> None:
        super().__init__("", action)
        self.door, self.tag = door, ""
        self.prize: str | None = None
        self.picked = self.inviting = False
        self.swing = Reveal(self, 450)
        self.swing.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_door(self, prize: str | None, tag: str, *, picked: bool, swing: bool) -> None:
        if prize != self.prize:
            self.swing.restart(animate=swing and self.prize is None)
        self.prize, self.tag, self.picked = prize, tag, picked
        name = tr("Door {door}: {what}").format(door=self.door, what=tr(BEHIND[prize]))
        self.setAccessibleName(f"{name}. {tag}".strip())
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click of a last pick must not sweep the result away."""
        if self.prize is None:
            super().mouseDoubleClickEvent(event)

    def paint(self, brush: Brush, area: QRectF) -> None:
        colours, strip = theme.colours, theme.px(26)
        room = area.adjusted(4, 4, -4, -strip)
        wide = min(room.width(), room.height() * 0.8, theme.px(190))
        frame = around(room.center(), wide, min(room.height(), wide * TALLEST))
        rim = theme.px(4)
        doorway = frame.adjusted(rim, rim, -rim, -rim)
        brush.box(frame, colours.blue if self.picked else colours.line, radius=10)
        if self.prize is not None:
            brush.box(doorway, colours.green_wash if self.prize == CAR else colours.card)
            paint_prize(brush, doorway.adjusted(wide * 0.13, 0, 0, 0), self.prize)
        self._paint_leaf(brush, doorway, 0 if self.prize is None else self.swing.share)
        tag = QRectF(0, frame.bottom() + theme.px(4), self.width(), strip - theme.px(6))
        ink = colours.blue if self.picked else colours.muted
        brush.words(tag, self.tag, ink, theme.font(14, bold=self.picked))

    def _paint_leaf(self, brush: Brush, doorway: QRectF, open_by: float) -> None:
        """Hinged on the left, it swings away from the player."""
        colours, angle = theme.colours, radians(WIDE_OPEN * open_by)
        edge = doorway.left() + doorway.width() * cos(angle)
        shrink = doorway.height() * 0.08 * sin(angle)
        far = QPointF(edge, doorway.top() + shrink), QPointF(edge, doorway.bottom() - shrink)
        flat = [doorway.topLeft(), doorway.topRight(), doorway.bottomRight(), doorway.bottomLeft()]
        turned = QTransform()
        QTransform.quadToQuad(QPolygonF(flat), QPolygonF([flat[0], *far, flat[3]]), turned)
        brush.save()
        brush.setTransform(turned, True)
        lit = self.inviting and self.underMouse()
        brush.box(doorway, blend(colours.accent, colours.on_accent, 0.15 * lit), radius=7)
        wide, tall = doorway.width(), doorway.height()
        upper = doorway.adjusted(wide * 0.16, tall * 0.09, -wide * 0.16, -tall * 0.53)
        panel = blend(colours.accent, colours.on_accent, 0.16 + 0.12 * lit)
        for part in (upper, upper.translated(0, tall * 0.47).adjusted(0, tall * 0.04, 0, 0)):
            brush.box(part, panel, radius=5)
        knob = around(
            QPointF(doorway.right() - wide * 0.1, doorway.top() + tall * 0.53), wide * 0.09
        )
        brush.box(knob, colours.on_accent, radius=wide)
        if open_by < 1:
            font = theme.font(56, bold=True)
            brush.words(square_in(upper, 0.8), str(self.door), colours.on_accent, font)
        brush.restore()
