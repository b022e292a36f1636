"""A caption whose longer sentences are set smaller, so that their ends are not cut off."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent

from desktop_app.ui.controls import Caption
from desktop_app.ui.theme import theme

SIZES = (14, 13, 12, 11)


class FittedCaption(Caption):
    def setText(self, text: str) -> None:
        super().setText(text)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        for size in SIZES:
            font = theme.font(size)
            needed = QFontMetrics(font).boundingRect(
                self.rect(), Qt.TextFlag.TextWordWrap, self.text()
            )
            if needed.height() <= self.height():
                break
        self.setFont(font)
