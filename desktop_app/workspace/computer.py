"""Which computer this is, and which computer's a folder of unnamed work is.

Nothing stored on the computer can tell: an image or a roaming profile would give a whole class the
same file, and some schools wipe it at each restart.
"""

import os
import re
import shutil
import socket
import sys
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from time import time

from desktop_app.workspace import stored
from desktop_app.workspace.disk import contents, listing, local_folder
from desktop_app.workspace.identity import one_line

# A folder, holding one file that is named for the computer. Making it, and handing it on, are each
# one rename, which only one of many computers can win, even on a share that has no locks.
HOLDER = ".outwit-computer"


@dataclass(frozen=True)
class Computer:
    id: str
    name: str


@dataclass(frozen=True)
class Holder:
    computer: Computer
    seen: float = 0.0
    at_work: bool = False  # A window has the folder open, or was killed while it had.


def this_computer() -> Computer:
    """Each account on it counts apart, and so does each terminal of a server."""
    terminal = os.environ.get("CLIENTNAME", "").replace("Console", "")
    names = [socket.gethostname().partition(".")[0], terminal]
    facts = "\n".join([*names, _hardware(), os.path.normcase(local_folder())]).casefold()
    digest = blake2b(facts.encode("utf-8", "replace"), digest_size=8).hexdigest()
    return Computer(digest, one_line(terminal or names[0]))


def _hardware() -> str:
    """What tells apart clones that have kept one name. Docks and Wi-Fi do not change it."""
    if sys.platform == "win32":
        import winreg

        with (
            suppress(OSError),
            winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, r"SYSTEM\HardwareConfig") as key,
        ):
            return str(winreg.QueryValueEx(key, "LastConfig")[0])  # The main board's UUID.
        return ""
    return min(filter(None, map(_built_in_address, listing(Path("/sys/class/net")))), default="")


def _built_in_address(adapter: Path) -> str:
    with suppress(OSError):
        device = (adapter / "device").resolve(strict=True)
        if "/usb" not in str(device) and not (adapter / "wireless").exists():
            return (adapter / "address").read_text(encoding="ascii").strip()
    return ""


def holder_of(folder: Path) -> Holder | None:
    """Raises `OSError`."""
    for file in contents(folder / HOLDER):
        if re.fullmatch(r"[0-9a-f]{16}", file.name):
            match stored.read(file):
                case {"id": whose, "name": str(name), "seen": float(seen), "at_work": at_work}:
                    at_work = at_work is True or whose != file.name  # Just handed over.
                    return Holder(Computer(file.name, one_line(name)[:40]), seen, at_work)
            return Holder(Computer(file.name, ""))
    return None


def hold(folder: Path, computer: Computer, *, at_work: bool = True) -> bool:
    """Make or keep a folder this computer's. False if it is another's. Raises `OSError`."""
    data = {"id": computer.id, "name": computer.name, "seen": time(), "at_work": at_work}
    if (holder := holder_of(folder)) is not None:
        if ours := holder.computer.id == computer.id:
            stored.write(folder / HOLDER / computer.id, data)
        return ours
    part = folder / f"{HOLDER}-{os.urandom(4).hex()}"
    try:
        part.mkdir()
        stored.write(part / computer.id, data)
        with suppress(OSError):
            (folder / HOLDER).rmdir()  # Only if somebody has emptied it.
        part.rename(folder / HOLDER)
    except OSError:
        if (holder := holder_of(folder)) is None:
            raise
        return holder.computer.id == computer.id
    finally:
        shutil.rmtree(part, ignore_errors=True)
    return True


def hand_over(folder: Path, old: Computer, new: Computer) -> bool:
    """False if the folder is no longer `old`'s. Raises `OSError`."""
    try:
        (folder / HOLDER / old.id).rename(folder / HOLDER / new.id)
    except FileNotFoundError:
        return False
    return True
