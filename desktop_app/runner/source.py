"""Reading a student's file, however it was saved."""

from pathlib import Path

from desktop_app.runner.terms import FILE_BYTES, Problem, ProblemError, Source
from desktop_app.words import tr


def read_source(path: Path) -> Source:
    """The file's text. Raises `OSError`, or `ProblemError` if it is too big or is not Python."""
    with path.open("rb") as file:
        data = file.read(FILE_BYTES + 1)
    try:
        return Source(str(path), decode(data))
    except ProblemError as error:
        raise ProblemError(error.problem, str(path)) from None


def decode(data: bytes) -> str:
    """The text in a file's bytes, with lines that end in a line feed."""
    if len(data) > FILE_BYTES:
        raise ProblemError(Problem(tr("This file is too big. The limit is 1 MB.")))
    if data.startswith(b"{\\rtf"):
        raise ProblemError(Problem(tr("This is a rich-text (WordPad) document, not Python.")))
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
