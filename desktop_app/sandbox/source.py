"""Reading a student's file, however it was saved."""

import re
import tokenize
from contextlib import suppress
from pathlib import Path

from desktop_app.core.student_code import FILE_BYTES, Problem, ProblemError, Source
from desktop_app.core.text_encoding import to_text
from desktop_app.core.translation import tr
from desktop_app.diagnosis.documents import binary_document, text_document

_PADDING = "\0\x1a"
_SAMPLE = 4096


def read_source(path: Path) -> Source:
    """The file's text. Raises `OSError`, or `ProblemError` if it is too big or is not Python."""
    with path.open("rb") as file:
        data = file.read(FILE_BYTES + 1)
    try:
        return Source(str(path), decode(data))
    except ProblemError as error:
        raise ProblemError(error.problem, str(path)) from None


def decode(data: bytes, most_bytes: int = FILE_BYTES) -> str:
    """The text in a file's bytes, with lines that end in a line feed. Raises `ProblemError`."""
    if problem := binary_document(data) or _too_big(data, most_bytes):
        raise ProblemError(problem)
    text = to_text(data, _declared_encoding(data))
    text = re.sub(r"\r\r\n|\r\n?", "\n", text.lstrip("\ufeff"))
    text = _without_padding(text)
    if problem := text_document(text) or _not_text(text):
        raise ProblemError(problem)
    return text


def _without_padding(text: str) -> str:
    text = text.removesuffix("\ufffd")  # Padding may end in part of a wide character.
    body = text.rstrip(_PADDING + "\n")
    return body + "\n" * text.count("\n", len(body))


def _too_big(data: bytes, most_bytes: int) -> Problem | None:
    if len(data) <= most_bytes:
        return None
    message = tr("This file is too big: the limit is {size} MB. Check that it is the right file.")
    return Problem(message.format(size=most_bytes // 1024**2))


def _not_text(text: str) -> Problem | None:
    """A stray control character is left for the editor to point at; many mean binary data."""
    sample = text[:_SAMPLE]
    strays = re.findall(r"[\x00-\x08\x0e-\x1a\x1c-\x1f\ue000-\uf8ff]", sample)
    if len(strays) <= 2 + len(sample) // 50:
        return None
    return Problem(tr("This file is not text, so it is not Python. Choose your .py file instead."))


def _declared_encoding(data: bytes) -> str | None:
    """The coding comment's, if it can be true. Windows means its own superset by Latin-1."""
    lines = data[:_SAMPLE].translate(None, bytes(range(128, 256))).splitlines()
    with suppress(SyntaxError, LookupError, ValueError):
        name, _ = tokenize.detect_encoding(iter(lines).__next__)
        if b"coding".decode(name) == "coding":
            return "cp1252" if name == "iso-8859-1" else name
    return None
