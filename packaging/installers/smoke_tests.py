"""What is tried: install, open, play, hot-load, hold a tournament, upgrade and uninstall."""

import json
import shutil
import subprocess
import sys
import time
from pathlib import Path

from installers import bundle, debian, guests, windows
from installers.guests import Guest
from installers.workshop import BUILD, ROOT, fresh, own_version, remove, run

SHOTS = BUILD / "screenshots"
HIGHER = "99.0.0"
WINE = ("wine", "wine64", "fonts-wine", "fonts-dejavu-core")
WINE_X11 = ("libxrender1", "libxi6", "libxrandr2", "libxcursor1")
PREFIX = "/wine"
DRIVE = f"{PREFIX}/drive_c"
MACHINE_SETTINGS = r"HKLM\System\CurrentControlSet\Control\Session Manager\Environment"
TEST_TOOLS = ("pytest", "pytest-qt", "pytest-timeout", "hypothesis", "psutil", "colorama")
BOT = "Documents/Outwit/rps/my_bot.py"


def check(claim: str, holds: object) -> None:
    print(("ok      " if holds else "FAILED  ") + claim, flush=True)
    if not holds:
        sys.exit(1)


def try_msi(display: str) -> None:
    guest = _wine(display)
    top = guest.path(f"{DRIVE}/Program Files/Outwit")
    first, second = (windows.build_msi(v, guest.path("/tmp")) for v in (own_version(), HIGHER))
    guest.run("wine", "msiexec", "/i", rf"Z:\tmp\{first.name}", "/qn", seconds=900)
    shortcuts = list(guest.path(DRIVE).rglob("Outwit.lnk"))
    check(f"the MSI ({first.stat().st_size / 1e6:.1f} MB) installs silently", top.is_dir())
    check("it is in the Start menu", shortcuts)
    check(
        "its command is on the machine's PATH", r"Outwit\bin" in _registry(guest, MACHINE_SETTINGS)
    )
    _use_on_windows(guest, top, "msi")
    [work] = guest.path(f"{DRIVE}/users").glob(f"*/{BOT}")
    guest.run("wine", "msiexec", "/i", rf"Z:\tmp\{second.name}", "/qn", seconds=900)
    products = _registry(guest, r"HKLM\Software\Microsoft\Windows\CurrentVersion\Uninstall")
    check("a higher version replaces it", HIGHER in products and own_version() not in products)
    _lend_runtime(top)
    _play_by_command(guest, ["wine", "cmd", "/c", "outwit"])
    remove(top / "python" / "ucrtbase.dll")
    guest.run("wine", "msiexec", "/x", rf"Z:\tmp\{second.name}", "/qn", seconds=900)
    left = [path for path in (*top.rglob("*"), *shortcuts) if path.is_file()]
    check("uninstalling leaves no file", not left)
    check("nor its place on the PATH", "Outwit" not in _registry(guest, MACHINE_SETTINGS))
    check("the student's work is still there", "while True" in work.read_text())


def try_zip(display: str) -> None:
    guest = _wine(display)
    stick = guest.path(f"{DRIVE}/Clé USB")
    shutil.unpack_archive(windows.build_zip(own_version(), guest.path("/tmp")), stick)
    _use_on_windows(guest, stick / "Outwit", "zip")


def try_deb(display: str) -> None:
    clean = guests.debian("bookworm", "bookworm", debian.DEPENDS)
    root = clean.with_name("bookworm-trial")
    remove(root)
    run("cp", "-a", clean, root)
    admin, home = Guest(root), "/home/zoë müller"
    check("the system has no Python", not list(root.glob("usr/bin/python*")))
    first, second = (debian.build_deb(v, root / "tmp") for v in (own_version(), HIGHER))
    admin.run("dpkg", "-i", f"/tmp/{first.name}")
    entry = root / "usr/share/applications/outwit.desktop"
    check(f"the .deb ({first.stat().st_size / 1e6:.1f} MB) installs offline", entry.exists())
    admin.run("useradd", "--uid", 1500, "--create-home", "--home-dir", home, "pupil")
    pupil = Guest(root, {"HOME": home, "DISPLAY": display}, "1500:1500", read_only=debian.HOME)
    python = f"{debian.HOME}/python/bin/python{bundle.PYTHON}"
    _use(pupil, ["outwit"], ["outwit"], [python], "deb")
    admin.run("dpkg", "-i", f"/tmp/{second.name}")
    check("a higher version replaces it", HIGHER in admin.run("dpkg-query", "-W", "outwit"))
    _play_by_command(pupil, ["outwit"])
    admin.run("dpkg", "--purge", "outwit")
    check("uninstalling leaves no file", not (admin.path(debian.HOME).exists() or entry.exists()))
    check(
        "the student's work is still there", "while True" in admin.path(f"{home}/{BOT}").read_text()
    )


def run_suite(display: str) -> None:
    """The checkout's tests, with the Python and the PySide6 that the MSI carries."""
    guest = _wine(display)
    top, checkout = fresh(guest.path(f"{DRIVE}/suite")), "checkout"
    shutil.copytree(windows.folder() / "python", top / "python")
    _lend_runtime(top)
    site = top / "python/Lib/site-packages"
    remove(site / "desktop_app")
    bundle.add_wheels(site, windows.PLATFORMS, *TEST_TOOLS)
    (site / "checkout.pth").write_text(rf"C:\suite\{checkout}")
    for name in run("git", "ls-files", "-co", "--exclude-standard", folder=ROOT).splitlines():
        (top / checkout / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, top / checkout / name)
    pytest = ("wine", r"C:\suite\python\python.exe", "-m", "pytest", "-q", "--tb=short")
    command = guest.command(*pytest, seconds=3600, folder=f"{DRIVE}/suite/{checkout}")
    # Through a pipe: with a file or a terminal as its output, Python under Wine dies at the start.
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as suite:
        assert suite.stdout is not None
        for line in suite.stdout:
            print(line.decode(errors="replace").rstrip(), flush=True)
    check("the test suite passes under Wine", suite.returncode == 0)


def _wine(display: str) -> Guest:
    """Wine 10, with a new Windows in it. Debian 12's Wine 8 opens no Qt window."""
    root = guests.debian("wine", "trixie", (*WINE, *WINE_X11))
    overrides = "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b"
    guest = Guest(
        root,
        {
            "DISPLAY": display,
            "WINEPREFIX": PREFIX,
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": overrides,
        },
    )
    if guest.path(PREFIX).exists():  # The last trial's server may yet write its registry there.
        guest.run("wineserver", "--wait")
    remove(guest.path(PREFIX))
    guest.run("wine", "wineboot", "--init")
    return guest


def _registry(guest: Guest, key: str) -> str:
    return guest.run("wine", "reg", "query", key, "/s")


def _lend_runtime(top: Path) -> None:
    """numpy needs more of the C runtime than Wine has. Windows has it, so it is not shipped."""
    folder = BUILD / "ucrt"
    if not folder.exists():
        bundle.conda_create(folder, "win-64", "ucrt")
    shutil.copy(folder / "ucrtbase.dll", top / "python")


def _use_on_windows(guest: Guest, top: Path, name: str) -> None:
    _lend_runtime(top)
    home = "C:\\" + "\\".join(top.relative_to(guest.path(DRIVE)).parts)
    programs = ("Outwit.exe", r"bin\outwit.exe", r"python\pythonw.exe")
    window, command, python = (["wine", rf"{home}\{program}"] for program in programs)
    _use(guest, window, command, python, name)
    remove(top / "python" / "ucrtbase.dll")


def _use(guest: Guest, window: list[str], command: list[str], python: list[str], name: str) -> None:
    SHOTS.mkdir(parents=True, exist_ok=True)
    _play_by_command(guest, command)
    scratch = fresh(guest.path("/tmp/trial"))
    shutil.copytree(ROOT / "tests", scratch / "tests")
    scratch.chmod(0o777)
    said = guest.run(*python, "-I", "tests/installed/lesson.py", folder="/tmp/trial")
    for claim in said.splitlines():
        check(claim, True)
    check("the lesson got to its end", (scratch / "about.png").exists())
    for shot in scratch.glob("*.png"):
        shutil.copy(shot, SHOTS / f"{name}-{shot.name}")
    _open_and_close(guest, window, SHOTS / f"{name}-reopened.png")


def _play_by_command(guest: Guest, command: list[str]) -> None:
    said = guest.run(*command, "play", "rps", "predictor", "always-rock", "--seed", 1, "--json")
    check("the command plays a match", json.loads(said)["won"] > 990)


def _open_and_close(guest: Guest, window: list[str], shot: Path) -> None:
    on_screen = ("env", f"DISPLAY={guest.settings['DISPLAY']}")
    start = guest.command(*window, seconds=120)
    quiet = subprocess.DEVNULL
    with subprocess.Popen(start, stdin=quiet, stdout=subprocess.PIPE, stderr=quiet) as app:
        find = ("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Outwit$")
        found = run(*on_screen, "timeout", 90, *find).split()[0]
        time.sleep(8)  # Time to reopen the game, for the screenshot.
        run(*on_screen, "import", "-window", "root", shot)
        run(*on_screen, "xdotool", "windowactivate", "--sync", found, "key", "alt+F4")
    check("the window opens from its shortcut's command, and closes", app.returncode == 0)
