"""Saves, renames and deletes trees in the background."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal

from desktop_app.games.trees.files import TreeFile, tree_data
from desktop_app.games.trees.rules import Node, from_data
from desktop_app.ui.storage import SAVE_MS, Storage
from desktop_app.workspace.stored import Data
from desktop_app.workspace.stored_files import NamedFile, StoredFile


class TreeAutosave(QObject):
    saved = Signal(object, bool)  # The file, and whether somebody else had changed it.
    renamed = Signal(object, object)  # The file, and an `OSError` or None.
    deleted = Signal(object, object)  # The file, and whether it has gone, or an `OSError`.

    def __init__(self, storage: Storage, parent: QObject) -> None:
        super().__init__(parent)
        self._storage = storage
        storage.saved.connect(self._written)

    @property
    def unsaved(self) -> dict[TreeFile, Node]:
        """With those of a page that was closed, and those taken up from rescue copies."""
        trees = {}
        for each in self._storage.queue.pending:
            if isinstance(each.file, NamedFile):
                with suppress(ValueError):
                    trees[TreeFile(each.file)] = from_data(each.data.get("tree"))
        return trees

    def keep(self, file: TreeFile, root: Node) -> None:
        self._storage.save(file.stored, tree_data(root), SAVE_MS)

    def rename(self, file: TreeFile, name: str) -> None:
        rename = partial(file.rename, self._storage.workspace, name)
        self._storage.send(rename, partial(self.renamed.emit, file))

    def delete(self, file: TreeFile) -> None:
        storage = self._storage
        if (pending := storage.queue.find(file.stored)) is not None:
            storage.cancel(pending)
        done = partial(self._deleted, file, pending.data if pending else None)
        storage.send(partial(file.delete, storage.workspace), done)

    def _deleted(self, file: TreeFile, unsaved: Data | None, result: bool | OSError) -> None:
        if result is not True and unsaved is not None:
            self._storage.save(file.stored, unsaved)
        self.deleted.emit(file, result)

    def _written(self, file: StoredFile, clash: bool) -> None:
        if isinstance(file, NamedFile):
            self.saved.emit(TreeFile(file), clash)
