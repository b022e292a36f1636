"""Where the files that ship with Outwit are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]

STUDENT_LIB = _PACKAGE / "student_lib"


def resource(*parts: str) -> Path:
    """A path under `resources`: inside the package in a wheel, beside it in a checkout."""
    installed = _PACKAGE / "resources"
    return (installed if installed.is_dir() else _PACKAGE.parent / "resources").joinpath(*parts)


def game_resource(game: str, *parts: str) -> Path:
    """A path among one game's own files."""
    return resource("games", game, *parts)
