"""Garbage collection that happens only on the window's thread, between events.

Python's own starts on whichever thread next makes an object, such as one that reads a bot's pipe,
and in the middle of any call. Qt crashes if one of its objects is deleted there.
"""

import gc
import sys

from PySide6.QtCore import QAbstractEventDispatcher, QObject

NEW_OBJECTS = 2000  # Worth a look at the young ones.
GROWTH = 1.25  # Of the heap, worth a look at everything. Its cost then stays in step with the work.


class Collector(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.set_threshold(0)  # Unlike `gc.disable`, this outlasts a library's `gc.enable`.
        self._heap = sys.getallocatedblocks()
        QAbstractEventDispatcher.instance().awake.connect(self._collect)

    def _collect(self) -> None:
        if gc.get_count()[0] < NEW_OBJECTS:
            return
        gc.collect(1)
        self._heap = min(self._heap, heap := sys.getallocatedblocks())
        if heap > GROWTH * self._heap:
            gc.collect()
            self._heap = sys.getallocatedblocks()
