"""Bringing an open file and its copy on disk into step, without losing either side's text."""

import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from enum import Enum, auto
from pathlib import Path

from desktop_app.blocks import is_blocks
from desktop_app.blocks.faults import BlocksError
from desktop_app.blocks.files import from_text
from desktop_app.core.student_code import FILE_BYTES, Problem, ProblemError
from desktop_app.core.translation import tr
from desktop_app.sandbox.programs import blocks_text
from desktop_app.sandbox.source import decode
from desktop_app.workspace.disk import (
    FileChanged,
    StuckFile,
    place,
    read_bytes,
    retry,
    sweep,
    write_over,
)
from desktop_app.workspace.folder import Workspace
from desktop_app.workspace.history import History, Reason, has_shrunk, is_replaced
from desktop_app.workspace.names import bare, ending_of

VERSION_EVERY = timedelta(minutes=1)
SETTLE_SECONDS = 0.08
GAP_SECONDS = 1.0  # How long an editor may leave a file empty or missing while it saves.


@dataclass(frozen=True)
class Saved:
    """A file as it was when last read or written."""

    path: Path
    data: bytes | None  # None if it is not known to be on disk.
    text: str
    fullest: str = ""  # Its longest text since the last version, so a held Backspace counts too.
    owed: tuple[tuple[str, Reason], ...] = ()  # Versions that History could not take.


class Event(Enum):
    IN_STEP = auto()
    TAKEN = auto()  # Only the disk had changed: its text is now the one to show.
    FORKED = auto()  # Both had changed: the editor's text has gone to a new file.
    PUT_BACK = auto()  # It had been deleted.
    DELETED = auto()  # It had been deleted and was not in use, so only History has it now.


def load(path: Path) -> Saved:
    """Raises `OSError` or `ProblemError`."""
    with path.open("rb") as file:
        data = file.read(FILE_BYTES + 1)
    return Saved(path, data, _decoded(path, data))


def _decoded(path: Path, data: bytes) -> str:
    """A block file that cannot be drawn is refused, so nothing is ever saved over it."""
    if not is_blocks(path):
        return decode(data)
    try:
        from_text(text := blocks_text(data))
    except BlocksError as error:
        raise ProblemError(Problem(error.message)) from None
    return text


def encode(text: str, like: bytes | None = None) -> bytes:
    """UTF-8, with the line ends that the file already has."""
    ending = "\r\n" if like and b"\r\n" in like else "\n"
    data = text.replace("\n", ending).encode("utf-8", "replace")
    if len(data) > FILE_BYTES:  # It could never be opened again.
        raise StuckFile(tr("It is too big. The limit is 1 MB."))
    return data


def reconcile(workspace: Workspace, saved: Saved, text: str, in_use: bool) -> tuple[Event, Saved]:
    """Save the editor's `text` or fetch the disk's, whichever has changed. Raises `OSError`."""
    inside = workspace.holds(saved.path)
    if inside:
        workspace.prepare()
    found = _settled(saved)
    if found is not None and text == saved.text:
        if found == saved.data:
            return Event.IN_STEP, saved
        if (theirs := text_in(saved.path, found)) is not None:
            if theirs != text:
                saved = _keep(workspace, saved, text, Reason.OUTSIDE)
            event = Event.IN_STEP if theirs == text else Event.TAKEN
            return event, Saved(saved.path, found, theirs, owed=saved.owed)
    deleted = found is None and saved.data is not None and saved.path.parent.is_dir()
    if deleted and not in_use and text == saved.text:
        History(workspace.history_folder(saved.path)).keep(text, Reason.OUTSIDE)
        return Event.DELETED, saved
    saved = _keep_earlier(workspace, saved, text)
    with ExitStack() as turn:
        try:
            turn.enter_context(workspace.lock())
        except OSError:
            if inside:
                raise
        if inside:
            saved.path.parent.mkdir(parents=True, exist_ok=True)
        return retry(lambda: _write(saved, text), FileChanged, GAP_SECONDS)


def _write(saved: Saved, text: str) -> tuple[Event, Saved]:
    data, found = encode(text, saved.data), _read(saved.path)
    if (
        found is not None
        and found != saved.data
        and text_in(saved.path, found) not in (saved.text, text)
    ):
        copy = place(saved.path.with_name(bare(saved.path.name) + ending_of(saved.path)), data)
        return Event.FORKED, Saved(copy, data, text, owed=saved.owed)
    write_over(saved.path, data, found)
    sweep(saved.path.parent)
    event = Event.PUT_BACK if found is None and saved.data is not None else Event.IN_STEP
    return event, replace(saved, data=data, text=text)


def _read(path: Path) -> bytes | None:
    return read_bytes(path, FILE_BYTES + 1)


def _settled(saved: Saved) -> bytes | None:
    """The file's bytes once whoever is saving it has finished.

    Bytes are compared because shares cache times and sizes, and send no notice of changes.
    """
    deadline = time.monotonic() + GAP_SECONDS
    before = saved.data
    while saved.path.parent.is_dir() and time.monotonic() < deadline:
        with suppress(StuckFile):
            found = _read(saved.path)
            if found == saved.data or saved.data is None or (found and found == before):
                return found
            before = found
        time.sleep(SETTLE_SECONDS)
    return _read(saved.path)


def text_in(path: Path, data: bytes) -> str | None:
    """None if a file of this name could not be opened with these bytes in it."""
    try:
        return _decoded(path, data)
    except ProblemError:
        return None


def _keep_earlier(workspace: Workspace, saved: Saved, text: str) -> Saved:
    """Put what is about to be replaced into History, if it is time or much of it is going."""
    if text == saved.text:
        return saved
    fullest = max(saved.text, saved.fullest, key=len)
    versions = History(workspace.history_folder(saved.path)).versions()
    if has_shrunk(fullest, text) or is_replaced(saved.text, text):
        for each in dict.fromkeys((fullest, saved.text)):
            saved = _keep(workspace, saved, each, Reason.DELETION)
        fullest = text
    elif not (saved.fullest and versions) or datetime.now(UTC) - versions[0].time > VERSION_EVERY:
        saved = _keep(workspace, saved, saved.text, Reason.TYPED)
    return replace(saved, fullest=fullest)


def _keep(workspace: Workspace, saved: Saved, text: str, reason: Reason) -> Saved:
    """Trouble with History must not stop the file itself being saved."""
    try:
        workspace.prepare()
        History(workspace.history_folder(saved.path)).keep(text, reason)
    except OSError:
        return replace(saved, owed=(*saved.owed, (text, reason)))
    return saved
