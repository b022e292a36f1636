"""Shares the page's room between the board, Why and the chart."""

from PySide6.QtCore import QEvent, QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from desktop_app.ui.tabs import Tabs
from desktop_app.ui.theme import look
from desktop_app.words import tr

GAP = 10


class Stage(QWidget):
    """Shows all three where they fit; otherwise Why and Chart take turns behind tabs."""

    def __init__(self, board: QWidget, why: QWidget, chart: QWidget) -> None:
        super().__init__()
        self._board, self._why, self._chart = board, why, chart
        self.tabs = Tabs()
        self.tabs.add("why", tr("Why"), closable=False)
        self.tabs.add("chart", tr("Chart"), closable=False)
        self.tabs.chosen.connect(self._arrange)
        for part in (board, self.tabs, why, chart):
            part.setParent(self)

    def minimumSizeHint(self) -> QSize:
        board, panel = self._board.minimumSizeHint(), self._panel_size()
        bar = self.tabs.sizeHint().height()
        if self._side_by_side():
            height = max(board.height(), bar + panel.height())
        else:
            height = board.height() + GAP + panel.height() + (0 if self._panels_abreast() else bar)
        return QSize(max(board.width(), panel.width()), height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._arrange()
        return super().event(event)

    def _panel_size(self) -> QSize:
        return self._why.minimumSizeHint().expandedTo(self._chart.minimumSizeHint())

    def _side_by_side(self) -> bool:
        return self.width() >= self._board.sizeHint().width() + GAP + look.px(400)

    def _panels_abreast(self) -> bool:
        return self.width() >= 2 * max(self._panel_size().width(), look.px(330)) + GAP

    def _arrange(self) -> None:
        width, height, least = self.width(), self.height(), self._panel_size()
        if self._side_by_side():
            side = max(
                look.px(400), min(width * 0.42, width - self._board.sizeHint().width() - GAP)
            )
            rest = QRect(width - int(side), 0, int(side), height)
            self._board.setGeometry(0, 0, rest.left() - GAP, height)
            top = max(self._why.sizeHint().height(), (height - GAP) // 2)
            both = height - top - GAP >= self._chart.minimumSizeHint().height()
            parts = rest.adjusted(0, 0, 0, top - height), rest.adjusted(0, top + GAP, 0, 0)
        else:
            both = self._panels_abreast()
            needed = least.height() + GAP + (0 if both else self.tabs.sizeHint().height())
            top = max(self._board.minimumSizeHint().height(), min(height // 2, height - needed))
            self._board.setGeometry(0, 0, width, top)
            rest, half = QRect(0, top + GAP, width, height - top - GAP), (width + GAP) // 2
            parts = rest.adjusted(0, 0, -half, 0), rest.adjusted(half, 0, 0, 0)
        if not both:
            bar = self.tabs.sizeHint().height()
            self.tabs.setGeometry(rest.left(), rest.top() - GAP // 2, rest.width(), bar)
            parts = (rest.adjusted(0, bar - GAP // 2, 0, 0),) * 2
        self.tabs.setVisible(not both)
        for key, panel, place in zip(
            ("why", "chart"), (self._why, self._chart), parts, strict=True
        ):
            panel.setGeometry(place)
            panel.setVisible(both or self.tabs.current == key)
        self.updateGeometry()
