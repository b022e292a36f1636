"""Keeping an open file and the document that shows it the same."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QTextDocument

from desktop_app.ui.editor.document import replace_text, text_of
from desktop_app.ui.editor.open_file import OpenFile


class FileDocument(QObject):
    def __init__(self, file: OpenFile, document: QTextDocument) -> None:
        super().__init__(document)
        self.document = document
        self._file = file
        self._shown = text_of(document)  # Qt may show odd characters as others; that is no edit.
        self._taking = False
        document.contentsChanged.connect(self._changed)
        file.taken.connect(self._take)

    def _changed(self) -> None:
        if not self._taking and (shown := text_of(self.document)) != self._shown:
            self._shown = shown
            self._file.edit(shown)

    def _take(self) -> None:
        self._taking = True
        replace_text(self.document, self._file.text)
        self._taking = False
        self._shown = text_of(self.document)
