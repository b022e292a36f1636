"""Cards to click, for games, lessons and challenges, and the stars on them."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from desktop_app.ui.controls import STRETCH, Button, column, label, row
from desktop_app.ui.drawing import Brush, Painted
from desktop_app.ui.theme import look
from desktop_app.words import tr

ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class Stars(Painted):
    def __init__(self, colour: str = "orange", size: int = 17) -> None:
        super().__init__()
        self._colour, self._size = colour, size
        self.won: Sequence[bool] = ()

    def show_stars(self, won: Sequence[bool]) -> None:
        self.won = won
        self.natural = self.least = ((self._size + 2) * len(won), self._size)
        self.setAccessibleName(tr("{won} of {all} stars").format(won=sum(won), all=len(won)))
        self.updateGeometry()
        self.update()

    def paint(self, brush: Brush, area: QRectF) -> None:
        size, colour = look.px(self._size), getattr(look.colours, self._colour)
        for place, won in enumerate(self.won):
            spot = QRectF(place * look.px(self._size + 2), 0, size, area.height())
            brush.picture(spot, "star-won" if won else "star", colour)


def pictured(picture: QWidget, heading: str, *below: QWidget, margin: int = 12) -> QLayout:
    # Centred by stretches: an aligned layout would not grow when its words wrap.
    text = column(STRETCH, label(heading, "heading", wrap=True), *below, STRETCH, gap=margin // 4)
    layout = row(picture, text, gap=max(10, margin), margin=margin)
    layout.setStretch(1, 1)
    return layout


class Card(Button):
    """A button that is as big as what is laid out on it."""

    def __init__(self, name: str, content: QLayout, action: Callable[[], object]) -> None:
        super().__init__("", action, "card")
        self.setAccessibleName(name)
        self._content = content
        self.setLayout(content)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """An arrow goes to the nearest card that way."""
        across, down = ARROWS.get(event.keyCombination().key(), (0, 0))
        ahead, parent = {}, self.parent()
        for card in parent.children() if parent else ():
            if isinstance(card, Card) and card.isVisible() and card.isEnabled():
                gap = card.pos() - self.pos()
                if gap.x() * across > 0 or (gap.y() * down > 0 and gap.x() == 0):
                    ahead[card] = abs(gap.x()), abs(gap.y())
        if ahead:
            min(ahead, key=ahead.__getitem__).setFocus(Qt.FocusReason.TabFocusReason)
        elif not across:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Narrower, its words take more lines."""
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        size = self._content.sizeHint()
        return QSize(size.width(), max(size.height(), self.heightForWidth(self.width())))

    def minimumSizeHint(self) -> QSize:
        return self._content.minimumSize()
