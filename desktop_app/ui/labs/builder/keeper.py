"""Saves trees as they are edited, in the background, and again until it works."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from desktop_app.classroom.trees import TreeFile
from desktop_app.games.decision_tree import Node
from desktop_app.ui.storage import RETRY_MS, SAVE_MS, Storage


class Keeper(QObject):
    saved = Signal(object, bool)  # The file, and whether somebody else had changed it.
    renamed = Signal(object, object)  # The file, and an `OSError` or None.
    deleted = Signal(object, object)  # The file, and whether it has gone, or an `OSError`.

    def __init__(self, storage: Storage, parent: QObject) -> None:
        super().__init__(parent)
        self._storage = storage
        self.unsaved: dict[TreeFile, Node] = {}
        self._timer = QTimer(self, singleShot=True)
        for signal in (self._timer.timeout, storage.flushing, storage.retrying, storage.moved):
            signal.connect(self.save)

    def keep(self, file: TreeFile, root: Node) -> None:
        self.unsaved[file] = root
        if not self._timer.isActive():
            self._timer.start(SAVE_MS)

    def save(self) -> None:
        self._timer.stop()
        if not self._storage.answering:
            self._timer.start(RETRY_MS)
            return
        for file, root in self.unsaved.items():
            write = partial(file.write, self._storage.workspace, root)
            self._storage.send(write, partial(self._written, file, root))

    def rename(self, file: TreeFile, name: str) -> None:
        self.save()
        rename = partial(file.rename, self._storage.workspace, name)
        self._storage.send(rename, partial(self.renamed.emit, file))

    def delete(self, file: TreeFile) -> None:
        delete = partial(file.delete, self._storage.workspace)
        self._storage.send(delete, partial(self._deleted, file, self.unsaved.pop(file, None)))

    def _deleted(self, file: TreeFile, unsaved: Node | None, result: bool | OSError) -> None:
        if result is not True and unsaved is not None:
            self.keep(file, unsaved)
        else:
            self._storage.report(file, None)
        self.deleted.emit(file, result)

    def _written(self, file: TreeFile, root: Node, result: bool | OSError) -> None:
        self._storage.report(file, result)
        if isinstance(result, OSError):
            self._timer.start(RETRY_MS)
            return
        if self.unsaved.get(file) is root:
            del self.unsaved[file]
        self.saved.emit(file, result)
