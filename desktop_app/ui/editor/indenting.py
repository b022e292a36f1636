"""What Enter, Backspace, Tab, a colon and Ctrl+/ do to the shape of the code."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtGui import QTextBlock, QTextCursor

from desktop_app.ui.editor import syntax
from desktop_app.ui.editor.document import KEEP, CodeDocument, span, text_before
from desktop_app.ui.editor.syntax import depth, margin

LOOK_BACK = 300  # Lines.
_LEAVES_BLOCK = ("return", "pass", "break", "continue", "raise")
_FOLLOWS = {
    "elif": ("if", "elif"),
    "else": ("if", "elif", "except"),
    "except": ("try", "except"),
    "finally": ("try", "except", "else"),
}


@contextmanager
def one_step(cursor: QTextCursor) -> Iterator[None]:
    """Edits made inside are undone together."""
    cursor.beginEditBlock()
    try:
        yield
    finally:
        cursor.endEditBlock()


def level(document: CodeDocument) -> str:
    """One level of indentation: a tab if the file mostly uses them, or else four spaces."""
    starts = [line[0] for line in document.bare_lines(0, LOOK_BACK) if line.strip()]
    return "\t" if starts.count("\t") > starts.count(" ") else "    "


def new_line(document: CodeDocument, cursor: QTextCursor) -> None:
    """Break the line at the cursor, and indent the new one."""
    start = span(document, cursor.selectionStart(), cursor.selectionStart())
    before = text_before(start)
    indent = _next_margin(document, start)
    with one_step(cursor):
        cursor.removeSelectedText()
        if before.strip():
            spare = margin(cursor.block().text()[len(before) :])
            cursor.setPosition(cursor.position() + len(spare), KEEP)
        else:
            cursor.setPosition(cursor.block().position(), KEEP)
        cursor.insertText("\n" + indent)


def _next_margin(document: CodeDocument, cursor: QTextCursor) -> str:
    number, before = cursor.blockNumber(), text_before(cursor)
    quote = document.quote_before(number)
    code = syntax.bare(before, quote).rstrip()
    if not code or syntax.quote_after(before, quote):
        return margin(before)
    if syntax.opened(code) > 0:
        return margin(before) + level(document)
    first = _statement_start([*_lines_above(document, number), code])
    if code.endswith(":"):
        return margin(first) + level(document)
    if _first_word(first) in _LEAVES_BLOCK and not code.endswith("\\"):
        return _one_level_less(margin(first))
    return margin(first)


def _lines_above(document: CodeDocument, number: int) -> list[str]:
    return document.bare_lines(max(0, number - LOOK_BACK), number)[:-1]


def _statement_start(lines: list[str]) -> str:
    """The line that opened the brackets which the last line closes."""
    balance = 0
    for line in reversed(lines):
        balance += syntax.opened(line)
        if balance >= 0:
            return line
    return lines[-1]


def _first_word(line: str) -> str:
    return re.split(r"\W", line.lstrip(), maxsplit=1)[0]


def _one_level_less(indent: str) -> str:
    if indent.endswith("\t"):
        return indent[:-1]
    spaces = len(indent) - len(indent.rstrip(" "))
    return indent[: len(indent) - min(spaces, depth(indent) % 4 or 4)]


def line_up(document: CodeDocument, cursor: QTextCursor) -> None:
    """After the colon of an `else` or the like, move it out to the line that it belongs to."""
    *above, line = document.bare_lines(
        max(0, cursor.blockNumber() - LOOK_BACK), cursor.blockNumber()
    )
    word = _first_word(line)
    if word not in _FOLLOWS or not line.rstrip().endswith(":") or syntax.opened(line):
        return
    reach = depth(line)
    for other in reversed(above):
        if not other.strip() or depth(other) > reach or other.lstrip()[0] in syntax.CLOSERS:
            continue
        opener = _first_word(other)
        if opener in ("def", "class"):
            return
        if word == "else" and opener in ("for", "while") and depth(other) == depth(line):
            return
        if opener in _FOLLOWS[word]:
            _set_margin(cursor.block(), margin(other))
            return
        reach = depth(other) - 1


def _set_margin(block: QTextBlock, indent: str) -> None:
    old = margin(block.text())
    if old != indent:
        kept = min(len(old), len(indent)) if indent[: len(old)] == old[: len(indent)] else 0
        at = block.position()
        span(block.document(), at + kept, at + len(old)).insertText(indent[kept:])


def backspace(cursor: QTextCursor) -> None:
    """In the margin, remove a whole level."""
    before = text_before(cursor)
    if not cursor.hasSelection() and before and before == margin(before):
        cursor.setPosition(cursor.block().position() + len(_one_level_less(before)), KEEP)
    cursor.deletePreviousChar()


def indent(document: CodeDocument, cursor: QTextCursor) -> None:
    """Move the selected lines in a level; with no selection, go on to the next tab stop."""
    step = level(document)
    if not cursor.hasSelection():
        cursor.insertText(step[len(text_before(cursor).expandtabs(4)) % len(step) :])
        return
    with one_step(cursor):
        for block in _selected_lines(cursor):
            if block.text().strip():
                _set_margin(block, margin(block.text()) + step)


def dedent(cursor: QTextCursor) -> None:
    with one_step(cursor):
        for block in _selected_lines(cursor):
            _set_margin(block, _one_level_less(margin(block.text())))


def toggle_comment(cursor: QTextCursor) -> None:
    """Turn the selected lines into comments; or back into code, if they all are comments."""
    blocks = [block for block in _selected_lines(cursor) if block.text().strip()]
    blocks = blocks or [cursor.block()]
    marks = [re.match(r"[ \t]*(# ?)", block.text()) for block in blocks]
    column = min(len(margin(block.text())) for block in blocks)
    commented = all(marks)
    with one_step(cursor):
        for block, mark in zip(blocks, marks, strict=True):
            at = block.position()
            if commented and mark:
                span(block.document(), at + mark.start(1), at + mark.end(1)).removeSelectedText()
            else:
                span(block.document(), at + column, at + column).insertText("# ")


def _selected_lines(cursor: QTextCursor) -> list[QTextBlock]:
    """The lines that the selection touches; not one that it only reaches the start of."""
    blocks = [cursor.document().findBlock(cursor.selectionStart())]
    while (block := blocks[-1].next()).isValid() and block.position() < cursor.selectionEnd():
        blocks.append(block)
    return blocks
