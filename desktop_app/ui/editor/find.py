"""The bar that finds and replaces text in the editor."""

import re
from bisect import bisect_left

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop_app.core.translation import tr
from desktop_app.ui.controls import ENTER, Button, column, label, row
from desktop_app.ui.editor.document import span, text_of, units
from desktop_app.ui.editor.text import CodeEdit
from desktop_app.ui.keys import offered_key


class FindBar(QWidget):
    """Hidden until Ctrl+F. Capitals count only when what is sought has some."""

    def __init__(self, editor: CodeEdit) -> None:
        super().__init__()
        self._editor = editor
        self._matches: list[tuple[int, int]] = []
        self.sought = _field(tr("Find"))
        self.replacement = _field(tr("Replace with"))
        self.count = label(kind="small")
        self.previous_button = Button(tr("Back"), lambda: self.step(-1), "quiet", tr("Shift+Enter"))
        self.next_button = Button(tr("Next"), lambda: self.step(1), "quiet", tr("Enter or F3"))
        self.close_button = Button(tr("Close"), self.dismiss, "quiet", tr("Esc"))
        self.replace_button = Button(tr("Replace"), self.replace, "quiet")
        self.replace_all_button = Button(tr("Replace all"), self.replace_all, "quiet")
        self._replacing = QWidget()
        self._replacing.setLayout(
            row(self.replacement, self.replace_button, self.replace_all_button, gap=4)
        )
        steps = (self.previous_button, self.next_button, self.close_button)
        finding = row(self.sought, self.count, *steps, gap=4)
        self.setLayout(column(finding, self._replacing, gap=4, margin=6))
        self._recount = QTimer(self, singleShot=True, interval=150)
        self._listen()
        self.hide()

    def _listen(self) -> None:
        self._recount.timeout.connect(self._search)
        self.sought.textEdited.connect(self._go_to_nearest)
        self._editor.find_asked.connect(self.open)
        self._editor.next_match_asked.connect(self.step)
        self._editor.textChanged.connect(self._search_soon)
        self._editor.document_shown.connect(self._search_soon)
        self._editor.on_escape = self.dismiss

    def open(self, replacing: bool = False) -> None:
        selected = self._editor.textCursor().selectedText()
        if selected and selected.isprintable():
            self.sought.setText(selected)
        self.show()
        self._search()
        to_replace = replacing and self.sought.text() and not self._editor.isReadOnly()
        field = self.replacement if to_replace else self.sought
        field.setFocus()
        field.selectAll()

    def dismiss(self) -> bool:
        """Close the bar and go back to the code. False if it was not open."""
        if self.isHidden():
            return False
        self._editor.setFocus()
        self._editor.show_matches(None)
        self.hide()
        return True

    def step(self, direction: int) -> None:
        """Select the next match (1) or the one before (-1), going round at the ends."""
        if not self.sought.text():
            self.open()
            return
        self.show()
        cursor = self._editor.textCursor()
        self._search()
        if direction > 0:
            self._select(bisect_left(self._matches, (cursor.selectionEnd(), 0)))
        else:
            self._select(bisect_left(self._matches, (cursor.selectionStart(), 0)) - 1)

    def replace(self) -> None:
        cursor, pattern = self._editor.textCursor(), self._pattern()
        if pattern and pattern.fullmatch(cursor.selectedText()) and not self._editor.isReadOnly():
            cursor.insertText(self.replacement.text())
            self._editor.setTextCursor(cursor)
        self.step(1)

    def replace_all(self) -> None:
        if (pattern := self._pattern()) and not self._editor.isReadOnly():
            new = self.replacement.text()
            text, count = pattern.subn(lambda _: new, text_of(self._editor.document()))
            self._editor.replace_text(text)
            self._search()
            self.count.setText(tr("{count} replaced").format(count=count))

    def _pattern(self) -> re.Pattern[str] | None:
        text = self.sought.text()
        flags = re.IGNORECASE if text == text.lower() else re.NOFLAG
        return re.compile(re.escape(text), flags) if text else None

    def _search_soon(self) -> None:
        if not self.isHidden():
            self._recount.start()

    def _search(self) -> None:
        self._recount.stop()
        if self.isHidden():
            return
        pattern = self._pattern()
        self._matches = _positions(pattern, text_of(self._editor.document())) if pattern else []
        self._editor.show_matches(pattern)
        self._replacing.setVisible(not self._editor.isReadOnly())
        self._show_count()

    def _go_to_nearest(self) -> None:
        self._search()
        self._select(bisect_left(self._matches, (self._editor.textCursor().selectionStart(), 0)))

    def _select(self, index: int) -> None:
        if self._matches:
            match = self._matches[index % len(self._matches)]
            self._editor.setTextCursor(span(self._editor.document(), *match))
            self._show_count()

    def _show_count(self) -> None:
        cursor, total = self._editor.textCursor(), len(self._matches)
        selected = (cursor.selectionStart(), cursor.selectionEnd())
        if not total:
            words = tr("Not found") if self.sought.text() else ""
        elif selected in self._matches:
            number = self._matches.index(selected) + 1
            words = tr("{number} of {total}").format(number=number, total=total)
        else:
            words = tr("{total} found").format(total=total)
        self.count.setText(words)

    def event(self, event: QEvent) -> bool:
        if (key := offered_key(event)) and key.key() in (Qt.Key.Key_Escape, Qt.Key.Key_F3):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in ENTER
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif enter and self.replacement.hasFocus():
            self.replace()
        elif enter or event.key() == Qt.Key.Key_F3:
            self.step(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        elif event.matches(QKeySequence.StandardKey.Find):
            self.open()
        else:
            super().keyPressEvent(event)


def _field(name: str) -> QLineEdit:
    field = QLineEdit()
    field.setPlaceholderText(name)
    field.setAccessibleName(name)
    return field


def _positions(pattern: re.Pattern[str], text: str) -> list[tuple[int, int]]:
    """Where each match starts and ends, in the document's own units."""
    if text.isascii():
        return [found.span() for found in pattern.finditer(text)]
    positions, column, position = [], 0, 0
    for found in pattern.finditer(text):
        start = position + units(text[column : found.start()])
        column, position = found.end(), start + units(found[0])
        positions.append((start, position))
    return positions
