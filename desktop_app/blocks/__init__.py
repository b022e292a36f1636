"""Block programs: their parts, running them step by step, and turning them into Python."""

from pathlib import Path

ENDING = ".blocks"


def is_blocks(path: Path) -> bool:
    """Notepad adds .txt to a name unasked, and Windows then hides it."""
    return path.name.lower().endswith((ENDING, ENDING + ".txt"))
