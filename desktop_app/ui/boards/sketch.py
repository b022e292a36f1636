"""A test's board, small enough for a challenge's table, with the numbers that answers use.

The module of a board whose challenges have such tests names one `SKETCH`.
"""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from desktop_app.core.discovery import provided
from desktop_app.core.entry import Entry
from desktop_app.ui.drawing import Brush


@dataclass(frozen=True)
class Sketch:
    paint: Callable[[Brush, QRectF, str], None]  # Given a square, and the rows' marks run together.
    side: int  # At zoom 1.


def sketch_of(entry: Entry) -> Sketch | None:
    found: Sketch | None = provided(entry.id, "ui.board", "SKETCH")
    return found
