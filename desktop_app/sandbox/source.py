"""Reading a student's file, however it was saved."""

import codecs
import re
from contextlib import suppress
from pathlib import Path

from desktop_app.core.student_code import FILE_BYTES, Problem, ProblemError, Source
from desktop_app.core.translation import tr
from desktop_app.diagnosis.documents import binary_document, text_document

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_MARK = "\ufeff"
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
    text = _wide_text(data) or _narrow_text(data)
    text = re.sub(r"\r\r\n|\r\n?", "\n", text.lstrip(_MARK))
    text = _without_padding(text)
    if problem := text_document(text) or _not_text(text):
        raise ProblemError(problem)
    return text


def _without_padding(text: str) -> str:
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
    if len(re.findall(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]", sample)) <= 2 + len(sample) // 50:
        return None
    return Problem(tr("This file is not text, so it is not Python. Choose your .py file instead."))


def _wide_text(data: bytes) -> str | None:
    """UTF-16 or UTF-32, known by its mark or because that reading is largely plain letters."""
    encoding = next((name for name in _WIDE if data.startswith(_MARK.encode(name))), None)
    if not encoding and b"\0" in data[:_SAMPLE].rstrip(b"\0"):
        encoding = next((name for name in _WIDE if _reads_plainly(data, name)), None)
    if not encoding:
        return None
    # Not final: padding may have left part of a character at the end.
    return codecs.getincrementaldecoder(encoding)("replace").decode(data, final=False)


def _reads_plainly(data: bytes, encoding: str) -> bool:
    sample = data[:_SAMPLE].decode(encoding, "replace").rstrip(_PADDING)
    return "\0" not in sample and 3 * len(re.findall(r"[\t\r\n -~]", sample)) > len(sample)


def _narrow_text(data: bytes) -> str:
    """Valid UTF-8 is almost never an accident, so it outranks a coding comment."""
    for encoding in ("utf-8", *_declared_encoding(data)):
        with suppress(ValueError, LookupError):
            if b"coding".decode(encoding) == "coding":
                return data.decode(encoding)
    # Byte by byte, as a file that two editors have saved may mix UTF-8 with Windows' encoding.
    windows = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
    return data.decode("utf-8", "surrogateescape").translate(windows)


def _declared_encoding(data: bytes) -> list[str]:
    """The coding comment's encoding. Windows means its own superset by Latin-1."""
    for line in data[:_SAMPLE].splitlines()[:2]:
        if found := re.match(rb"[ \t]*#.*?coding[:=][ \t]*([-\w.]+)", line):
            with suppress(LookupError):
                name = codecs.lookup(found[1].decode()).name
                return [] if name == "iso8859-1" else [name]
    return []
