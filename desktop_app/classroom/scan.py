"""Finding every file in a folder or zip, within bounds, whatever has been put there."""

import io
import os
import re
import zipfile
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import IO

from desktop_app.core.student_code import FILE_BYTES, Problem, ProblemError
from desktop_app.core.text_encoding import to_text
from desktop_app.core.translation import tr
from desktop_app.workspace.folder import is_bot

MOST_ENTRIES = 10_000
MOST_BYTES = 200 * FILE_BYTES
LARGEST_INNER_ZIP = 30 * FILE_BYTES
DEEPEST_ZIP = 3
_SYSTEM_FILES = ("__pycache__", "__macosx", "thumbs.db", "desktop.ini", "system volume information")
_UTF8_NAME, _ENCRYPTED = 0x800, 0x1


@dataclass(frozen=True)
class LeftOut:
    file: str
    why: str
    name: str = ""  # Its student's, if that is known.


@dataclass
class ScanResult:
    """Files are named from the place that was searched, with / between the parts."""

    programs: list[tuple[str, bytes | Problem]] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)


def scan_for_programs(place: Path) -> ScanResult:
    """Raises `ProblemError` if the place itself cannot be read."""
    search = _Search()
    try:
        if place.is_dir():
            search.tree(place)
        elif is_bot(place) and place.is_file():
            search.file(place, place.name)
        elif place.stat() and place.is_file():
            with place.open("rb") as file:
                search.zip(file, "", 1)
        else:
            raise zipfile.BadZipFile
    except (FileNotFoundError, NotADirectoryError):
        message = tr("{place} is not there. Is a memory stick or the network unplugged?")
        raise ProblemError(Problem(message.format(place=place)), str(place)) from None
    except OSError as error:
        message = tr("{place} cannot be read: {why}.")
        why = error.strerror or error
        raise ProblemError(Problem(message.format(place=place, why=why)), str(place)) from None
    except zipfile.BadZipFile:
        message = tr("{place} is not a folder or a zip, or it is damaged.").format(place=place)
        raise ProblemError(Problem(message), str(place)) from None
    return search.result


class _Search:
    def __init__(self) -> None:
        self.result = ScanResult()
        self._entries = self._bytes = 0
        self._ignored: set[str] = set()
        self._full = False

    def tree(self, root: Path) -> None:
        """Level by level, so that a huge subfolder cannot crowd out the files beside it."""
        waiting, seen = deque([(root, "")]), set()
        while waiting and not self._full:
            folder, name = waiting.popleft()
            if (real := os.path.realpath(folder)) in seen:
                self._leave(name, tr("It is a link to a folder that has been read already."))
                continue
            seen.add(real)
            try:
                with os.scandir(folder) as scan:
                    entries = [each for each, _ in zip(scan, range(MOST_ENTRIES + 1), strict=False)]
            except OSError as error:
                if not name:
                    raise
                self._leave(name, _unreadable(error))
                continue
            for entry in sorted(entries, key=lambda each: (each.is_symlink(), each.name)):
                inner = f"{name}/{to_text(os.fsencode(entry.name))}".lstrip("/")
                if not self._admits(inner):
                    continue
                if os.path.isdir(entry):  # noqa: PTH112 (never raises)
                    waiting.append((Path(entry), inner))
                else:
                    self.file(Path(entry), inner)

    def file(self, path: Path, name: str) -> None:
        if not self._is_wanted(name):
            return
        try:
            if path.stat() and not path.is_file():  # Opening a pipe would wait for ever.
                self._leave(name, tr("It is not an ordinary file."))
                return
            with path.open("rb") as file:
                self._take(file, name, 0)
        except OSError as error:
            self._fail(name, _unreadable(error))

    def zip(self, file: IO[bytes], name: str, depth: int) -> None:
        try:
            archive = zipfile.ZipFile(file)
        except (ValueError, NotImplementedError, EOFError) as error:
            raise zipfile.BadZipFile from error
        for member in archive.infolist():
            own = _member_name(member)
            inner = "/".join(filter(None, (name, *own.split("/"))))
            if own.endswith("/") or not (self._admits(inner) and self._is_wanted(inner)):
                continue
            if member.flag_bits & _ENCRYPTED:
                self._fail(inner, tr("It is locked with a password. Unzip it first."))
            elif member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                # Python unpacks the other kinds without any limit on their size.
                self._fail(inner, tr("It is packed in an unusual way. Unzip it first."))
            else:
                self._unpack(archive, member, inner, depth)

    def _unpack(self, zip: zipfile.ZipFile, member: zipfile.ZipInfo, name: str, depth: int) -> None:
        try:
            with zip.open(member) as file:
                self._take(file, name, depth)
        except Exception:  # Damage comes out of zipfile and zlib as many kinds of error.
            self._fail(name, tr("The zip is damaged here. Ask for this file again."))

    def _take(self, file: IO[bytes], name: str, depth: int) -> None:
        if not _is_zip(name):
            self.result.programs.append((name, self._read(file, FILE_BYTES)))
            return
        if depth:
            data = b"" if depth >= DEEPEST_ZIP else self._read(file, LARGEST_INNER_ZIP)
            if depth >= DEEPEST_ZIP or len(data) > LARGEST_INNER_ZIP:
                self._leave(name, tr("This zip in a zip is too big or too deep. Unzip it first."))
                return
            file = io.BytesIO(data)
        before = self._entries
        try:
            self.zip(file, name, depth + 1)
        except zipfile.BadZipFile:
            self._leave(name, tr("This zip is damaged, or is still being copied."))
        else:
            if self._entries == before:
                self._leave(name, tr("This zip is empty."))

    def _read(self, file: IO[bytes], most: int) -> bytes:
        data = file.read(most + 1)
        self._bytes += len(data)
        return data

    def _admits(self, name: str) -> bool:
        """Counts a file or folder, and leaves out system files and all beyond the bounds."""
        self._entries += 1
        if not self._full and (self._entries > MOST_ENTRIES or self._bytes > MOST_BYTES):
            self._full = True
            why = tr("There is too much here, so reading stopped at this file. Choose less.")
            self._leave(name, why)
        if self._full:
            return False
        parts = name.split("/")
        for place, part in enumerate(parts, 1):
            if why := _why_ignored(part, parts[place - 2] if place > 1 else ""):
                if (top := "/".join(parts[:place])) not in self._ignored:
                    self._ignored.add(top)
                    self._leave(top, why)
                return False
        return True

    def _is_wanted(self, name: str) -> bool:
        wanted = _is_zip(name) or is_bot(Path(PurePosixPath(name).name))
        if not wanted:
            self._leave(name, tr("It is not a program: its name does not end in .py or .blocks."))
        return wanted

    def _fail(self, name: str, why: str) -> None:
        if _is_zip(name):
            self._leave(name, why)
        else:
            self.result.programs.append((name, Problem(why)))

    def _leave(self, name: str, why: str) -> None:
        self.result.left_out.append(LeftOut(name, why))


def _why_ignored(name: str, folder: str) -> str:
    if (folder, name) == ("history", "v1"):
        return tr("These are the earlier versions that a workspace keeps.")
    if name.endswith(".outwit-part"):
        return tr("This hand-in has not finished arriving.")
    if name.casefold() in _SYSTEM_FILES or re.match(r"\.[^.]|~\$|\$RECYCLE", name):
        return tr("It is hidden, or the computer made it for itself.")
    return ""


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _unreadable(error: OSError) -> str:
    return tr("It cannot be read: {why}.").format(why=error.strerror or error)


def _member_name(member: zipfile.ZipInfo) -> str:
    """Macs write UTF-8 without saying so, and some Windows tools write backslashes."""
    name = member.filename
    if not member.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return re.sub(r"(^|/)(\.\.?/)+", r"\1", name.replace("\\", "/"))
