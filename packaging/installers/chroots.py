"""Throw-away Debian systems in the build folder, and a virtual screen for them."""

import shutil
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from installers.build_tools import BUILD, need, remove, run

# Run in a mount namespace of its own, so that nothing stays mounted afterwards.
ENTER = """
set -e; root=$1; read_only=$2; user=$3; shift 3
mkdir -p "$root/tmp/.X11-unix"
mount -t proc proc "$root/proc"
mount --rbind /dev "$root/dev"
mount --bind /tmp/.X11-unix "$root/tmp/.X11-unix"
if [ -n "$read_only" ]; then mount --bind -o ro "$root$read_only" "$root$read_only"; fi
exec chroot --userspec="$user" "$root" "$@"
"""


@contextmanager
def screen() -> Iterator[str]:
    """A 1366 by 768 screen with a window manager. Gives its DISPLAY."""
    need(Xvfb="xvfb", openbox="openbox", xdotool="xdotool", convert="imagemagick")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-ac"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout is not None
        display = f":{int(server.stdout.readline())}"
        manager = ["env", f"DISPLAY={display}", "openbox"]
        with subprocess.Popen(manager, stderr=subprocess.DEVNULL) as openbox:
            try:
                yield display
            finally:
                openbox.terminate()
                server.terminate()


def debian(name: str, release: str, packages: Iterable[str]) -> Path:
    """A minimal system with these packages, from the mirror that this machine uses. It is kept."""
    root = BUILD / "chroots" / name
    if not (root / "ready").exists():
        need(debootstrap="debootstrap")
        print(f"Making a Debian {release}...", flush=True)
        remove(root)
        root.parent.mkdir(parents=True, exist_ok=True)
        mirrors = run(
            "apt-get", "indextargets", "--format", "$(REPO_URI)", "Origin: Debian"
        ).split()
        mirror = next((each for each in mirrors if "security" not in each), None)
        run("debootstrap", "--variant=minbase", release, root, *filter(None, [mirror]))
        shutil.copy("/etc/hosts", root / "etc")
        install = ("apt-get", "install", "-y", "--no-install-recommends", *packages)
        Chroot(root, {"DEBIAN_FRONTEND": "noninteractive"}, online=True).run(*install, seconds=1200)
        (root / "ready").touch()
    return root


@dataclass
class Chroot:
    """A way to run commands in such a system. Unless `online`, they have no network at all."""

    root: Path
    settings: dict[str, str] = field(default_factory=dict)
    user: str = "0:0"
    read_only: str = ""
    online: bool = False

    def command(self, *words: object, seconds: int, folder: str = "/") -> list[str]:
        """Each has a time limit, because now and then a launch under Wine hangs."""
        settings = {
            "PATH": "/usr/sbin:/usr/bin",
            "LANG": "C.UTF-8",
            "HOME": "/root",
        } | self.settings
        apart = ["unshare", "--mount", *([] if self.online else ["--net"])]
        enter = ["sh", "-c", ENTER, "enter", self.root, self.read_only, self.user]
        clean = [
            "env",
            "-i",
            "-C",
            folder,
            *(f"{name}={value}" for name, value in settings.items()),
        ]
        return list(map(str, [*apart, *enter, *clean, "timeout", seconds, *words]))

    def run(self, *words: object, seconds: int = 300, folder: str = "/") -> str:
        return run(*self.command(*words, seconds=seconds, folder=folder))

    def path(self, inside: str) -> Path:
        return self.root / inside.lstrip("/")
