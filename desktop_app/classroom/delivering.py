"""Putting a hand-in into the drop folder, and a copy into the student's own."""

import os
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from time import monotonic

from desktop_app.classroom.disk import StuckFile, listing, write_atomic
from desktop_app.classroom.slip import Slip, attach, order_after, slip_in_name, unique_name
from desktop_app.classroom.workspace import Workspace

KEPT = "handed-in"
MOST_KEPT = 20
PATIENCE_SECONDS = 4.0


def deliver(folder: Path, code: str, slip: Slip) -> Slip:
    """Returns the slip as it was sent. Raises `OSError`, and never makes the folder.

    No lock is needed, as no other hand-in has this name, and it takes the name only when whole.
    """
    slip = _after_the_others(folder, slip)
    path, data = folder / unique_name(slip), attach(code, slip)
    try:
        write_atomic(path, data)
    except StuckFile:  # Some schools' drop folders let a student add a file but not rename it.
        _write_in_place(path, data)
    return slip


def _write_in_place(path: Path, data: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        with suppress(OSError):
            path.unlink()
        raise


def keep_copy(workspace: Workspace, code: str, slip: Slip) -> Path:
    """Raises `OSError`."""
    workspace.prepare()
    path = workspace.root / KEPT / unique_name(slip)
    path.parent.mkdir(exist_ok=True)
    write_atomic(path, attach(code, slip))
    for _, old in sorted((each.order, file) for file, each in _slips(path.parent))[:-MOST_KEPT]:
        with suppress(OSError):
            old.unlink()
    return path


def _after_the_others(folder: Path, slip: Slip) -> Slip:
    """This student may have handed in from another PC, whose clock is ahead."""
    began = monotonic()
    theirs = [
        each.order
        for _, each in _slips(folder)
        if each.token == slip.token or each.who.slug.casefold() == slip.who.slug.casefold()
    ]
    if monotonic() - began > PATIENCE_SECONDS:
        return slip  # They may have sent a newer one while this was held up.
    return replace(slip, order=max(slip.order, order_after(datetime.fromtimestamp(0, UTC), theirs)))


def _slips(folder: Path) -> list[tuple[Path, Slip]]:
    return [(file, slip) for file in listing(folder) if (slip := slip_in_name(file.name))]
