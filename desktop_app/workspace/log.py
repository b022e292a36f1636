"""The log of Outwit's own errors. It stays on this PC."""

import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from desktop_app import __version__
from desktop_app.workspace.disk import local_folder

LONGEST = 500_000  # Bytes. A longer log becomes the one older log that is kept.


def log_file() -> Path:
    return local_folder() / "outwit.log"


def record(error: BaseException) -> bool:
    """Add an error, with its traceback. False if even the log cannot be written."""
    file, when = log_file(), f"{datetime.now():%Y-%m-%d %H:%M:%S}"
    entry = f"--- {when}, Outwit {__version__}\n{''.join(traceback.format_exception(error))}"
    with suppress(OSError):
        if file.stat().st_size > LONGEST:
            file.replace(file.with_suffix(".old.log"))
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(entry)
    except OSError:
        return False
    return True


def read_log() -> str:
    try:
        return log_file().read_text(encoding="utf-8", errors="replace")
    except OSError:
        return ""
