"""The Windows folder, and the MSI and the zip that are made of it."""

import io
import os
import shutil
import zipfile
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from installers import bundle, notices
from installers.build_tools import BUILD, HERE, ROOT, fresh, need, pins, prune, remove, run

PLATFORMS = ("win_amd64",)
MOST_BYTES = 80_000_000
MAIN = "import sys\nfrom desktop_app.cli import main\nsys.exit(main())\n"
RUNTIME = ("vcruntime140.dll", "vcruntime140_1.dll", "msvcp140.dll")

# wixl cannot write this table. "=-*" sets it on install and takes it out again on uninstall,
# for the whole machine; "[~]" stands for the rest of the PATH.
PATH_ENTRY = (
    "CREATE TABLE `Environment` (`Environment` CHAR(72) NOT NULL, `Name` CHAR(255) NOT NULL "
    "LOCALIZABLE, `Value` CHAR(255) LOCALIZABLE, `Component_` CHAR(72) NOT NULL "
    "PRIMARY KEY `Environment`)",
    "INSERT INTO `Environment` (`Environment`, `Name`, `Value`, `Component_`) "
    "VALUES ('Path', '=-*PATH', '[~];[INSTALLDIR]bin', 'Entries')",
    *(
        f"INSERT INTO `InstallExecuteSequence` (`Action`, `Sequence`) VALUES ('{action}', {place})"
        for action, place in (("RemoveEnvironmentStrings", 3300), ("WriteEnvironmentStrings", 5200))
    ),
)


@cache
def folder() -> Path:
    top = fresh(BUILD / "windows" / "Outwit")
    python = top / "python"
    packages = bundle.conda_python("win-64", python)
    remove(python / "lib")  # A twin of Lib, which only Linux can tell from it.
    bundle.fill(python / "Lib", PLATFORMS)
    site = python / "Lib" / "site-packages"
    _gather_libraries(python)
    for name in RUNTIME:
        shutil.copy(next(site.glob(f"*6/{name}")), python)
    bundle.precompile(python / "Lib")
    with TemporaryDirectory() as scratch:
        bundle.add_wheels(Path(scratch), PLATFORMS, "--no-deps", *pins("launcher"))
        _write_launcher(Path(scratch, "distlib/w64.exe"), top / "Outwit.exe", r"python\pythonw.exe")
        command = fresh(top / "bin") / "outwit.exe"
        _write_launcher(Path(scratch, "distlib/t64.exe"), command, r"..\python\python.exe")
        packages += notices.wheel_packages(site) + notices.wheel_packages(Path(scratch))
        notices.write_notices(packages, top / "licences")
    return top


def _gather_libraries(python: Path) -> None:
    """Put each DLL beside the modules that need it, so that nothing depends on the PATH."""
    prune(python, "DLLs/_test*", "DLLs/*_test.pyd", "DLLs/xx*", "DLLs/_tkinter.pyd", "DLLs/*.ico")
    for library in bundle.linked_from(python.glob("DLLs/*.pyd"), python.glob("Library/bin/*.dll")):
        shutil.move(library, python / "DLLs")
    prune(python, "Library", "Scripts", "Tools", "bin", "etc", "include", "libs", "**/*.pdb")
    bundle.drop_empty_folders(python)


def _write_launcher(stub: Path, file: Path, python: str) -> None:
    """The launcher that pip gives every command, pointed at the Python beside it."""
    script = io.BytesIO()
    with zipfile.ZipFile(script, "w") as archive:
        archive.writestr(zipfile.ZipInfo("__main__.py"), MAIN)
    # -I keeps out any other Python's packages and settings on the same PC.
    shebang = f"#!<launcher_dir>\\{python} -I\r\n".encode()
    file.write_bytes(stub.read_bytes() + shebang + script.getvalue())


def build_zip(version: str, out: Path) -> Path:
    name = out / f"Outwit-{version}-windows-portable"
    return Path(shutil.make_archive(str(name), "zip", folder().parent, folder().name))


def build_msi(version: str, out: Path) -> Path:
    need(
        wixl="wixl", msibuild="msitools", convert="imagemagick", **{"rsvg-convert": "librsvg2-bin"}
    )
    top, work, file = folder(), fresh(BUILD / "msi"), out / f"Outwit-{version}-x64.msi"
    run("rsvg-convert", "-w", 256, "-o", work / "outwit.png", ROOT / "resources/icons/outwit.svg")
    run(
        "convert",
        "outwit.png",
        "-define",
        "icon:auto-resize=256,48,32,16",
        "outwit.ico",
        folder=work,
    )
    names = "".join(f"{path}\n" for path in sorted(top.rglob("*")) if path.is_file())
    group = ("--directory-ref", "INSTALLDIR", "--component-group", "Files", "--var", "var.Source")
    files = run("wixl-heat", "--win64", "--prefix", f"{top}/", *group, typed=names)
    (work / "files.wxs").write_text(files)
    values = (
        "-D",
        f"Source={os.path.relpath(top, work)}",
        "-D",
        f"Version={version}",
        "-D",
        "Win64=yes",
    )
    run("wixl", "-a", "x64", *values, "-o", file, HERE / "outwit.wxs", "files.wxs", folder=work)
    run("msibuild", file, *(word for query in PATH_ENTRY for word in ("-q", query)))
    if file.stat().st_size > MOST_BYTES:
        raise SystemExit(f"{file} is over the limit of {MOST_BYTES / 1e6:.0f} MB.")
    return file
