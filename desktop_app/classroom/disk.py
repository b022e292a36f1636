"""Writing files so that a kill, a full disk or a second window never leaves half of one."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import platformdirs

from desktop_app.words import tr

UNFINISHED = ".outwit-part"
STALE_SECONDS = 600  # Anything younger may be another window's write, still under way.


class StuckFile(OSError):
    """One file cannot be saved although its folder is fine. Its text is a whole sentence."""


def local_folder() -> Path:
    """Where this PC keeps what does not belong in a workspace: rescue copies and the log."""
    chosen = os.environ.get("OUTWIT_LOCAL_DATA")
    return Path(chosen) if chosen else platformdirs.user_data_path("Outwit", appauthor=False)


def write_atomic(path: Path, data: bytes) -> None:
    """Leave `path` holding either all of `data` or what it held before."""
    path = Path(os.path.realpath(path))  # A link stays a link.
    mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else None
    if mode is not None and not mode & stat.S_IWUSR:
        raise StuckFile(tr("The file is read-only."))
    part = path.with_name(f".{os.urandom(4).hex()}{UNFINISHED}")
    try:
        with part.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            with suppress(OSError):  # Memory sticks and shares may have no modes.
                part.chmod(mode)
        move(part, path)
    finally:
        with suppress(OSError):
            part.unlink(missing_ok=True)


def move(old: Path, new: Path) -> None:
    """Rename, waiting a moment for a virus scanner or an editor to let go of either file."""
    try:
        _insist(lambda: old.replace(new), PermissionError, seconds=0.5)
    except PermissionError as error:
        raise StuckFile(tr("The file is protected, or another program is holding it.")) from error


def _insist(attempt: Callable[[], object], refusal: type[OSError], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(refusal):
            attempt()
            return
        time.sleep(0.02)
    attempt()


def read_bytes(path: Path, limit: int = -1) -> bytes | None:
    """The file's bytes, or None if there is no such file."""
    try:
        with path.open("rb") as file:
            return file.read(limit)
    except (FileNotFoundError, NotADirectoryError):
        return None


def listing(folder: Path) -> list[Path]:
    """What a folder holds, by name; nothing if it cannot be read."""
    try:
        return sorted(folder.iterdir(), key=lambda path: path.name.casefold())
    except OSError:
        return []


def alternatives(path: Path) -> Iterator[Path]:
    """bot.py, bot_2.py, bot_3.py and so on."""
    yield path
    stem, _, number = path.stem.rpartition("_")
    if not (stem and number.isdecimal()):
        stem, number = path.stem, "1"
    for each in count(int(number) + 1):
        yield path.with_name(f"{stem}_{each}{path.suffix}")


def place(path: Path, data: bytes) -> Path:
    """Store `data` at or beside `path` without replacing anything, unless it is there already."""
    for each in alternatives(path):
        if not os.path.lexists(each):
            write_atomic(each, data)
            break
        with suppress(OSError):
            if each.read_bytes() == data:
                break
    return each


def sweep(folder: Path) -> None:
    """Remove what killed writes left behind."""
    for path in listing(folder):
        with suppress(OSError):
            if path.name.endswith(UNFINISHED) and (
                time.time() - path.stat().st_mtime > STALE_SECONDS
            ):
                path.unlink()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Take turns with other windows. The system frees the lock of a process that is killed."""
    with path.open("ab") as file:
        try:
            _insist(lambda: _lock(file.fileno()), _BUSY, seconds=2)
        except _BUSY as error:
            raise TimeoutError(errno.ETIMEDOUT, "locked", str(path)) from error
        except OSError:
            pass  # Some shares have no locks; saving without one beats not saving.
        try:
            yield
        finally:
            with suppress(OSError):
                _unlock(file.fileno())


if sys.platform == "win32":
    import msvcrt

    _BUSY = PermissionError

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _unlock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    _BUSY = BlockingIOError

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _unlock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)


def cause(error: OSError) -> str:
    """Why saving failed, as a sentence."""
    over_quota = getattr(error, "winerror", None) in (1295, 1816)
    if isinstance(error, StuckFile):
        return str(error)
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) or over_quota:
        return tr("The disk is full.")
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return tr("The folder is read-only.")
    if error.errno in (errno.ENOENT, errno.ENODEV, errno.ESTALE):
        return tr("The folder has gone. Was a memory stick or the network unplugged?")
    if error.errno in (errno.ENOTDIR, errno.EEXIST):
        return tr("There is a file where the folder should be.")
    if isinstance(error, TimeoutError):
        return tr("The folder is not answering.")
    return tr("The computer says: {reason}.").format(reason=error.strerror or error)
