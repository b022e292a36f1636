"""The trace table: a row each time that a variable is set or something is said."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QFrame, QTableView

from desktop_app.core.translation import tr
from desktop_app.ui.controls import tip
from desktop_app.ui.theme import theme

MOST_ROWS = 1000
_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_TOP = QModelIndex()


class TraceRow(NamedTuple):
    block: str  # Its wording.
    variable: str | None  # None for something said.
    value: str


class _Rows(QAbstractTableModel):
    def __init__(self, table: QTableView) -> None:
        super().__init__(table)
        self.entries: deque[TraceRow] = deque(maxlen=MOST_ROWS)
        self.variables: Sequence[str] = ()
        self.total = 0

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.variables) + 2

    def headerData(self, place: int, way: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if role != _Role.DisplayRole:
            return None
        if way == Qt.Orientation.Vertical:
            return self.total - len(self.entries) + place + 1
        return [*self.variables, tr("says"), tr("block")][place]

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        if role not in (_Role.DisplayRole, _Role.ToolTipRole):
            return None
        entry = self.entries[index.row()]
        cells = [entry.value if entry.variable == name else "" for name in (*self.variables, None)]
        text = [*cells, entry.block][index.column()]
        return text if role == _Role.DisplayRole else tip(text)


class Trace(QTableView):
    """As on paper, a value is written only in the row where it changes."""

    def __init__(self) -> None:
        super().__init__()
        self._rows = _Rows(self)
        self.setModel(self._rows)
        self.setAccessibleName(tr("Trace table"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setWordWrap(False)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setStretchLastSection(True)
        self._dress()
        theme.changed.connect(self._dress)

    def begin(self, variables: Sequence[str]) -> None:
        self._rows.beginResetModel()
        self._rows.entries.clear()
        self._rows.variables, self._rows.total = variables, 0
        self._rows.endResetModel()
        self._fit()

    def add(self, entries: Sequence[TraceRow]) -> None:
        if entries:
            self._rows.layoutAboutToBeChanged.emit()
            self._rows.entries += entries
            self._rows.total += len(entries)
            self._rows.layoutChanged.emit()
            self.scrollToBottom()

    def _dress(self) -> None:
        colours = theme.colours
        self.setStyleSheet(
            f"QTableView, QHeaderView {{ background: {colours.card}; font-size: {theme.px(13)}px;"
            f" gridline-color: {colours.line}; }}"
            f"QHeaderView::section, QTableCornerButton::section {{ background: {colours.sunken};"
            f" color: {colours.muted}; border: none; padding: 2px 3px; }}"
        )
        self.verticalHeader().setDefaultSectionSize(theme.px(22))
        self._fit()

    def _fit(self) -> None:
        """From the headings alone: measuring the rows would slow a long run."""
        letters = QFontMetrics(theme.font(13))
        names = (letters.horizontalAdvance(name) + theme.px(12) for name in self._rows.variables)
        widths = [min(max(width, theme.px(44)), theme.px(110)) for width in names]
        for place, width in enumerate([*widths, theme.px(100), theme.px(190)]):
            self.setColumnWidth(place, width)
