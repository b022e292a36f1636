"""The licences of everything that an installer carries."""

import shutil
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

from installers.build_tools import HERE
from installers.bundle import Package

COMMON = Path("/usr/share/common-licenses")  # Debian's copies.
QT_PACKAGES = ("pyside6_essentials", "shiboken6")


def wheel_packages(site: Path) -> list[Package]:
    return sorted(map(_package, distributions(path=[str(site)])))


def _package(wheel: Distribution) -> Package:
    about = wheel.metadata
    if about["Name"].lower() in QT_PACKAGES:  # Their wheels lack the texts.
        texts = [HERE / "qt-notice.txt", COMMON / "LGPL-3", COMMON / "GPL-3"]
        return Package(about["Name"], wheel.version, "LGPL-3.0-only", texts)
    stated = (about.get_all("License-Expression") or about.get_all("License") or [""])[0]
    files = [
        Path(str(file.locate())) for file in wheel.files or () if ".dist-info" in file.parts[0]
    ]
    texts = [
        file for file in files if any(word in file.name.upper() for word in ("LICEN", "COPYING"))
    ]
    return Package(about["Name"], wheel.version, stated.partition("\n")[0], texts)


def write_notices(packages: Iterable[Package], folder: Path) -> None:
    """A folder of texts for each package, and an index that the About page shows."""
    lines = []
    for package in packages:
        own = folder / package.name
        own.mkdir(parents=True, exist_ok=True)
        for number, text in enumerate(filter(Path.is_file, package.texts), 1):
            shutil.copyfile(text, own / f"{number}-{text.name.removesuffix('.txt')}.txt")
        if not any(own.iterdir()):
            own.rmdir()
        lines.append(f"{package.name} {package.version}: {package.licence}\n")
    (folder / "index.txt").write_text("".join(lines), encoding="utf-8")
