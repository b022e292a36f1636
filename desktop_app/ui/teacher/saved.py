"""Telling the teacher how a save went."""

from pathlib import Path

from desktop_app.classroom.disk import cause
from desktop_app.ui.controls import Notice
from desktop_app.words import tr


def tell_saved(notice: Notice, file: Path, error: OSError | None) -> None:
    ok = [(tr("OK"), notice.hide)]
    if error is None:
        notice.say("good", tr("Saved as {file}").format(file=file), offers=ok)
    else:
        notice.say("bad", tr("{file} could not be saved.").format(file=file), cause(error), ok)
