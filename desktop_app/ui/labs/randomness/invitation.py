"""What stands in for a report while there are no rounds to report on."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from desktop_app.ui.controls import STRETCH, Button, Offer, clear, column, label, row
from desktop_app.ui.drawing import Picture


class EmptyReport(QWidget):
    def __init__(self, picture: str) -> None:
        super().__init__()
        self._headline, self._detail = label(kind="title", wrap=True), label(kind="lead", wrap=True)
        for each in (self._headline, self._detail):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._offers = row()
        badge = Picture(picture, "blue", 96, "blue_wash")
        offers = row(STRETCH, self._offers, STRETCH)
        parts = (STRETCH, badge, self._headline, self._detail, offers, STRETCH, STRETCH)
        self.setLayout(column(*parts, gap=14, margin=12))

    def say(self, headline: str, detail: str, offers: Sequence[Offer]) -> None:
        """The first offer is the main one."""
        self._headline.setText(headline)
        self._detail.setText(detail)
        clear(self._offers)
        for place, (words, action) in enumerate(offers):
            self._offers.addWidget(Button(words, action, "" if place else "primary"))
