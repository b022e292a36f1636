"""Makes the disk fail, at the level of the system's calls, so that no code can go round it."""

import builtins
import errno
import io
import os
import re
import sys
import threading
from pathlib import Path
from typing import NamedTuple

from desktop_app.workspace import disk

READS = ("stat", "lstat", "listdir", "scandir")
WRITES = ("mkdir", "replace", "rename", "link", "unlink", "chmod", "fsync")


class Access(NamedTuple):
    call: str  # "read" and "write" are the opening of a file.
    file: str  # From the top folder. A temporary file counts as the one that it will become.
    callers: tuple[str, ...]  # The innermost functions of Outwit's own that led to it.

    @property
    def writes(self):
        return self.call in ("write", *WRITES)

    @property
    def kind(self):
        """The same access, to any file that differs only in its numbers."""
        return self._replace(file=re.sub(r"[0-9a-f]{8,}(-[0-9a-f]{4}\b)?|[0-9]+", "#", self.file))


class Faults:
    """Asks `rule` about each access below `top`. If it gives an errno, the access fails."""

    def __init__(self, monkeypatch, top):
        self.rule = None
        self._top, self._last = f"{top}{os.sep}", threading.local()
        # Without this, Linux alone would replace files by a call that cannot be seen from here.
        monkeypatch.setattr(disk, "_exchange", lambda *_: False)
        for name in READS + WRITES:
            monkeypatch.setattr(os, name, self._watched(name, getattr(os, name)))
        opener = self._watched("open", io.open)
        monkeypatch.setattr(io, "open", opener)
        monkeypatch.setattr(builtins, "open", opener)

    def deny_writes(self, *folders):
        """Make these folders of the top one read-only."""
        self.rule = lambda at: at.writes and at.file.startswith(folders) and errno.EROFS

    def deny_reads(self, ending, code=errno.EIO):
        self.rule = lambda at: at.call == "read" and at.file.endswith(ending) and code

    def _watched(self, call, real):
        def watched(*args, **options):
            if (rule := self.rule) and args and (file := self._file(call, args[0])):
                mode = args[1] if len(args) > 1 else options.get("mode", "r")
                name = call if call != "open" else "read" if mode in ("r", "rb") else "write"
                made = name == "mkdir" and os.access(args[0], os.F_OK)  # Even a CD says so.
                if not made and (code := rule(Access(name, file, _callers()))):
                    raise OSError(code, os.strerror(code), str(args[0]))
            return real(*args, **options)

        return watched

    def _file(self, call, target):
        if call == "fsync":
            return getattr(self._last, "file", None)
        if not isinstance(target, str | Path) or not str(target).startswith(self._top):
            return None
        if not str(target).endswith(disk.UNFINISHED):
            self._last.file = Path(str(target).removeprefix(self._top)).as_posix()
        return getattr(self._last, "file", None)


def _callers():
    names, frame = [], sys._getframe()
    while frame and len(names) < 3:
        if frame.f_globals.get("__name__", "").startswith("desktop_app."):
            names.append(frame.f_code.co_name)
        frame = frame.f_back
    return tuple(names)
