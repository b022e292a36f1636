"""Reading a student's program as Python, whether it was typed or built from blocks."""

from pathlib import Path

from desktop_app.blocks import is_blocks
from desktop_app.blocks.faults import BlocksError
from desktop_app.blocks.files import from_text
from desktop_app.blocks.model import Program
from desktop_app.core.student_code import FILE_BYTES, Problem, ProblemError, Source
from desktop_app.core.translation import tr
from desktop_app.sandbox.source import decode, read_source


def read_program(path: Path) -> Source:
    """As `read_source`, but a block program comes back translated."""
    if not is_blocks(path):
        return read_source(path)
    from desktop_app.blocks.python import to_python

    try:
        return Source(str(path), to_python(read_blocks(path)).text)
    except BlocksError as error:
        raise ProblemError(Problem(error.message), str(path)) from None


def read_blocks(path: Path) -> Program:
    """Raises `OSError` or `BlocksError`."""
    with path.open("rb") as file:
        return from_text(blocks_text(file.read(FILE_BYTES + 1)))


def blocks_text(data: bytes) -> str:
    """The text in a block file's bytes. Raises `BlocksError`."""
    try:
        return decode(data)
    except ProblemError as error:
        too_big = len(data) > FILE_BYTES
        message = error.problem.message if too_big else tr("This file is not a block program.")
        raise BlocksError(message) from None
