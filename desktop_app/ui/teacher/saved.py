"""Telling the teacher how a save went."""

from pathlib import Path

from desktop_app.core.translation import tr
from desktop_app.ui.controls import Notice
from desktop_app.workspace.disk import cause


def tell_saved(notice: Notice, file: Path, error: OSError | None) -> None:
    if error is None:
        notice.tell("good", tr("Saved as {file}").format(file=file))
    else:
        notice.tell("bad", tr("{file} could not be saved.").format(file=file), cause(error))
