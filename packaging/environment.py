"""The work behind bootstrap.py: system libraries, .venv, and the commands run in it."""

import ctypes
import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
STAMP = VENV / "outwit-set-up.txt"

# Each library that Qt loads from the system, with the Debian package that holds it.
QT_LIBRARIES = {
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}

CHECKS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("mypy", "--platform", "win32", "--cache-dir", ".mypy_cache/win32"),
    ("lint-imports",),
)

# A worker more than there are cores, because tests of the window spend much of their time waiting.
PARALLEL = ("-n", str(min(8, (os.cpu_count() or 1) + 1)))

# Run in .venv: fails unless the packages named are installed and none has lost a folder.
INSPECTION = """
import sys
from importlib.metadata import distribution, distributions
for name in sys.argv[1:]:
    distribution(name)
for package in distributions():
    for entry in (package.read_text("RECORD") or "").splitlines():
        file = entry.split(",")[0]
        if file.endswith(("/__init__.py", ".pth")):
            package.locate_file(file).stat()
"""


def say(message: str) -> None:
    """Progress goes to stderr, which leaves stdout to `outwit --json`."""
    print(message, file=sys.stderr, flush=True)


def tool(name: str) -> Path:
    return SCRIPTS / (name + ".exe" if os.name == "nt" else name)


def succeeds(*command: str | Path, quietly: bool = False) -> bool:
    output = subprocess.DEVNULL if quietly else sys.stderr
    try:
        status = subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    except OSError:
        return False
    return status == 0


def apt_install(packages: list[str]) -> bool:
    """Install Debian packages, if that can be done without asking for a password."""
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return False
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if sudo and not succeeds(*sudo, "true", quietly=True):
        return False
    say("Installing " + ", ".join(packages) + "...")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    succeeds(*apt, "update")  # One unreachable source need not stop the install.
    return succeeds(*apt, "install", "-y", "--no-install-recommends", *packages)


def apt_advice(packages: list[str]) -> str:
    return "    sudo apt-get update && sudo apt-get install -y " + " ".join(packages)


def missing(libraries: dict[str, str]) -> list[str]:
    absent = []
    for library in libraries:
        try:
            ctypes.CDLL(library)
        except OSError:
            absent.append(library)
    return absent


def provide_qt_libraries(on_screen: bool) -> None:
    """Install what Qt lacks, or stop with instructions if it cannot work without it."""
    libraries = {**QT_LIBRARIES, **X11_LIBRARIES}
    absent = missing(libraries) if sys.platform == "linux" else []
    if absent and apt_install([libraries[each] for each in absent]):
        absent = missing(libraries)
    chosen_display = os.environ.get("QT_QPA_PLATFORM") or os.environ.get("WAYLAND_DISPLAY")
    on_x11 = on_screen and chosen_display in (None, "", "xcb")
    if not any(on_x11 or each in QT_LIBRARIES for each in absent):
        return
    if shutil.which("apt-get"):
        advice = apt_advice([libraries[each] for each in absent])
    else:
        advice = "    " + " ".join(absent)
    sys.exit(f"Qt needs some system libraries. Install them, then run this again:\n{advice}")


def provide_lrsnash() -> None:
    """The tests compare the equilibrium solver with lrsnash. Only CI installs it unasked."""
    if os.environ.get("CI") and not shutil.which("lrsnash") and not apt_install(["lrslib"]):
        say("Could not install lrslib, so the tests that need lrsnash will be skipped.")


def make_venv() -> None:
    python = getattr(sys, "_base_executable", sys.executable)  # Not the one about to be deleted.
    if not succeeds(python, "-c", "import ensurepip, venv", quietly=True):
        package = [f"python3.{sys.version_info.minor}-venv"]
        if not apt_install(package):
            sys.exit(f"This Python lacks venv. On Debian or Ubuntu, run:\n{apt_advice(package)}")
    say(f"Making {VENV}...")
    if not succeeds(python, "-m", "venv", "--clear", VENV):
        sys.exit(
            f"Could not make {VENV}. Close anything that is using it, and check that you may "
            "write to this folder."
        )


def install(dev: bool) -> None:
    say("Installing what Outwit needs. The first time, this takes a minute or two...")
    pip = (tool("python"), "-m", "pip", "--disable-pip-version-check", "install", "--quiet")
    if not succeeds(*pip, "--editable", f"{ROOT}[dev]" if dev else ROOT):
        sys.exit(
            "Installing failed; pip's reason is above. Setting up needs the internet, once. "
            "Run this again to carry on."
        )
    # pip compiles only what it copies. Where Python may not, each start would do it again.
    succeeds(tool("python"), "-m", "compileall", "-q", ROOT / "desktop_app", quietly=True)


def requirements(dev: bool) -> list[str]:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = project["dependencies"] + (project["optional-dependencies"]["dev"] if dev else [])
    unconditional = [each for each in wanted if ";" not in each]
    return [project["name"], *(re.split(r"[^\w.-]", each)[0] for each in unconditional)]


def is_whole(dev: bool) -> bool:
    inspection = ("-I", "-c", INSPECTION, *requirements(dev))
    return tool("outwit").exists() and succeeds(tool("python"), *inspection, quietly=True)


def set_up(dev: bool) -> None:
    """Bring .venv up to date. With nothing to do, this is quick and uses no network."""
    place = hashlib.sha256(os.fsencode(ROOT)).hexdigest()
    recipe = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = STAMP.read_text(encoding="ascii", errors="replace").split() if STAMP.exists() else []
    if stamp[:2] == [place, recipe] and (not dev or "dev" in stamp) and is_whole(dev):
        return
    moved = bool(stamp) and stamp[0] != place  # Its scripts would still point at the old place.
    if moved or not succeeds(tool("python"), "-I", "-m", "pip", "--version", quietly=True):
        make_venv()
    install(dev)
    if not is_whole(dev):
        make_venv()
        install(dev)
    STAMP.write_text(f"{place} {recipe} {'dev' if dev else 'app'}\n", encoding="ascii")


def check() -> int:
    failed = []
    for name, *arguments in CHECKS:
        title = " ".join([name, *arguments])
        say("> " + title)
        if subprocess.call([str(tool(name)), *arguments], cwd=ROOT):
            failed.append(title)
    say("Failed: " + "; ".join(failed) if failed else "Every check passed.")
    return 1 if failed else 0


def main(arguments: list[str]) -> int:
    command = arguments[0] if arguments else "open"
    opens_window = command == "open" or command.startswith("--workspace")
    if opens_window or command == "test":
        provide_qt_libraries(on_screen=opens_window)
    set_up(dev=command in ("test", "check"))
    if command == "check":
        return check()
    if command == "test":
        provide_lrsnash()
        return subprocess.call([str(tool("pytest")), *PARALLEL, *arguments[1:]], cwd=ROOT)
    outwit = [str(tool("outwit")), *arguments]
    if os.name == "posix":
        os.execv(outwit[0], outwit)
    return subprocess.call(outwit)
