"""Starting the application."""

import gc
import signal
import sys
from functools import lru_cache, partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator
from PySide6.QtWidgets import QApplication

from desktop_app.bundled import resource
from desktop_app.classroom.workspace import locate
from desktop_app.ui.collector import Collector
from desktop_app.ui.shell import MainWindow
from desktop_app.ui.storage import Storage
from desktop_app.words import translate_with


def open_window(workspace: Path | None, game: str | None, bot: Path | None) -> int:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Outwit")
    _speak_the_local_language(app)
    shell = MainWindow(Storage(locate(workspace)))
    shell.mishap.catch_everything()
    if game is not None:
        page = shell.open_game(game)
        if bot is not None:
            page.play_file(bot)
    shell.show()
    gc.freeze()  # Or the first collection would hold up the first paint.
    Collector(app)
    # Work is saved as it is typed, so Ctrl+C in a terminal may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return app.exec()


def _speak_the_local_language(app: QApplication) -> None:
    translator = QTranslator(app)
    if translator.load(QLocale(), "outwit", "_", str(resource("translations"))):
        app.installTranslator(translator)
    translate_with(lru_cache(maxsize=None)(partial(QCoreApplication.translate, "")))
