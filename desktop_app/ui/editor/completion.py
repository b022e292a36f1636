"""The list of names that appears under a half-typed word.

It is an ordinary child of the editor and never has the keyboard, so it cannot swallow a key.
"""

import re

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QPlainTextEdit

from desktop_app.core.translation import tr
from desktop_app.ui.controls import label
from desktop_app.ui.editor import syntax
from desktop_app.ui.editor.document import KEEP, CodeDocument, text_before, units
from desktop_app.ui.editor.names import names_at
from desktop_app.ui.theme import theme

ROWS = 6
REACH = 300  # In a long file, names come from this many lines at its top and around the cursor.
LONGEST_LINE = 500


class Completion(QListWidget):
    def __init__(self, editor: QPlainTextEdit) -> None:
        super().__init__(editor)
        self._editor = editor
        self._word = ""
        self._key_name = label(tr("Tab"), "small")
        self._key_name.setParent(self.viewport())
        self._key_name.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setProperty("kind", "code")
        self.setAccessibleName(tr("Names you could type. Tab chooses one."))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemClicked.connect(self.accept)
        self.currentRowChanged.connect(self._place_key_name)
        self.verticalScrollBar().valueChanged.connect(self._place_key_name)
        self.hide()

    def dress(self) -> None:
        self.setStyleSheet(f"QListView {{ border: 1px solid {theme.colours.muted}; }}")
        self.hide()

    def offer(self, document: CodeDocument, *, asked: bool = False) -> None:
        """Show the names that fit; unless `asked`, only when they are likely to help."""
        cursor = self._editor.textCursor()
        self.hide()
        if cursor.block().length() > LONGEST_LINE or document.in_prose(cursor):
            return
        number, typed = cursor.blockNumber(), text_before(cursor)
        word = self._word = re.split(r"\W", typed)[-1]
        before = syntax.bare(typed.removesuffix(word), document.quote_before(number))
        mid_word = re.match(r"\w", cursor.block().text()[len(typed) :])
        invited = len(word) > 1 or re.search(r"\.$|\bimport $", before)
        if not asked and (mid_word or not invited):
            return
        known = _names_near(document, number, before)
        if word in known and not asked:
            return
        fitting = [name for name in known if name.lower().startswith(word.lower())]
        if fitting:
            self._show(sorted(fitting, key=lambda name: not name.startswith(word)))

    def _show(self, names: list[str]) -> None:
        self.clear()
        self.addItems(names)
        self.ensurePolished()
        editor, metrics = self._editor, self.fontMetrics()
        caret = editor.cursorRect().translated(editor.viewport().pos())
        over, under = caret.top(), editor.height() - caret.bottom() - 2
        row = self.sizeHintForRow(0)
        height = max(1, min(len(names), ROWS, (max(over, under) - 2) // row)) * row + 2
        width = max(map(metrics.horizontalAdvance, names)) + theme.px(70)
        left = caret.left() - metrics.horizontalAdvance(self._word) - theme.px(9)
        top = caret.bottom() + 2 if height <= under else over - height
        self.setGeometry(max(0, min(left, editor.width() - width)), top, width, height)
        self.show()
        self.raise_()
        self.setCurrentRow(0)

    def _place_key_name(self) -> None:
        if self.currentRow() >= 0:
            row = self.visualRect(self.currentIndex())
            width = self._key_name.sizeHint().width() + theme.px(6)
            left = self.viewport().width() - width
            self._key_name.setGeometry(left, row.top(), width, row.height())

    def move_by(self, rows: int) -> None:
        self.setCurrentRow((self.currentRow() + rows) % self.count())

    def accept(self) -> None:
        cursor = self._editor.textCursor()
        cursor.setPosition(cursor.position() - units(self._word), KEEP)
        cursor.insertText(self.currentItem().text())
        self._editor.setTextCursor(cursor)
        self.hide()


def _names_near(document: CodeDocument, number: int, before: str) -> list[str]:
    first = max(0, number - REACH)
    top = document.bare_lines(0, min(first, REACH) - 1) if first else []
    near = document.bare_lines(first, number + REACH)
    lines = [line[:LONGEST_LINE] for line in top + near]
    here = len(top) + number - first
    return names_at(lines[:here], before, lines[here + 1 :])
