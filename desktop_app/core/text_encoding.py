"""Turning the bytes of a file that a person saved into text."""

import json
import locale
import re
from contextlib import suppress

# What Notepad calls ANSI and Excel calls CSV, around the world.
CODE_PAGES = (
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp874", "cp932", "gb18030", "cp949", "big5"),
)
# A word or two is little to judge by, so the likelier code pages count for more.
WESTERN_WEIGHT, LOCAL_WEIGHT = 1.6, 2.5


def to_text(data: bytes, declared: str | None = None) -> str:
    """Unicode is seldom an accident, so it outranks the encoding that a file declares.

    Bytes that make no character become U+FFFD.
    """
    unicode = json.detect_encoding(data)
    if not unicode.startswith("utf-8"):
        return data.decode(unicode, "replace")
    for encoding in filter(None, (unicode, declared)):
        with suppress(ValueError):
            return data.decode(encoding)
    return data.decode(_code_page(data), "replace")


def _code_page(data: bytes) -> str:
    import chardet  # Slow to load, and seldom needed.

    # Lines of plain code would make every file look English.
    lines = b" ".join(line for line in re.split(rb"[\0-\x1f]", data) if not line.isascii())
    found = chardet.detect_all(
        lines, ignore_threshold=True, include_encodings=CODE_PAGES, compat_names=False
    )
    weights = {"cp1252": WESTERN_WEIGHT, locale.getencoding(): LOCAL_WEIGHT}
    best = max(found, key=lambda each: each["confidence"] * weights.get(each["encoding"] or "", 1))
    return best["encoding"] or "cp1252"
