import gc
import sys
import threading
import weakref

import pytest
from PySide6.QtWidgets import QApplication, QWidget

from desktop_app.ui.collector import NEW_OBJECTS, Collector


class Cycle:
    def __init__(self):
        self.me = self


@pytest.fixture
def collections(qtbot):
    """The generation and thread of each collection, once a `Collector` is in charge."""
    seen = []

    def note(phase, about):
        if phase == "start":
            seen.append((about["generation"], threading.current_thread()))

    qtbot.addWidget(owner := QWidget())
    gc.collect()
    gc.set_threshold(700)
    Collector(owner)
    gc.callbacks.append(note)
    yield seen
    gc.callbacks.remove(note)


def test_garbage_made_on_another_thread_waits_for_the_window(collections):
    freed_on = []

    def litter():
        gc.enable()
        weakref.finalize(Cycle(), lambda: freed_on.append(threading.current_thread()))
        for _ in range(10 * NEW_OBJECTS):
            Cycle()

    worker = threading.Thread(target=litter)
    worker.start()
    worker.join()
    assert not collections
    QApplication.processEvents()
    assert freed_on == [threading.main_thread()]


def test_old_garbage_goes_once_the_heap_has_grown_and_not_before(collections):
    old, kept = Cycle(), []
    watch = weakref.ref(old)
    gc.collect(1)
    del old
    for _ in range(5):
        kept.append([[] for _ in range(2 * NEW_OBJECTS)])
        QApplication.processEvents()
        kept.clear()
    assert watch() is not None
    assert len(collections) > 1
    kept.append([[] for _ in range(sys.getallocatedblocks() // 3)])
    QApplication.processEvents()
    assert watch() is None
