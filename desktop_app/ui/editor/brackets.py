"""Finding the bracket that pairs with the one at the cursor."""

import re
from collections.abc import Iterator

from PySide6.QtGui import QTextCursor

from desktop_app.ui.editor.document import CodeDocument, position_of, text_before
from desktop_app.ui.editor.syntax import CLOSERS, OPENERS

REACH = 100  # Lines.
LONGEST_LINE = 2000


def bracket_pair(document: CodeDocument, cursor: QTextCursor) -> list[int]:
    """The positions of the bracket beside the cursor and of its partner, if it has one."""
    if cursor.hasSelection() or cursor.block().length() > LONGEST_LINE:
        return []
    number, column = cursor.blockNumber(), len(text_before(cursor))
    code = document.bare_lines(number, number)[0]
    beside = [at for at in (column - 1, column) if 0 <= at < len(code)]
    start = next((at for at in beside if code[at] in OPENERS + CLOSERS), None)
    if start is None:
        return []
    forwards = code[start] in OPENERS
    ours, theirs = (OPENERS, CLOSERS) if forwards else (CLOSERS, OPENERS)
    nesting = 0
    for line, at, bracket in _brackets_from(document, number, start, forwards):
        nesting += 1 if bracket in ours else -1
        if nesting == 0:
            if theirs.index(bracket) != ours.index(code[start]):
                break
            partner = position_of(document.findBlockByNumber(line), at)
            return [position_of(cursor.block(), start), partner]
    return []


def _brackets_from(
    document: CodeDocument, number: int, column: int, forwards: bool
) -> Iterator[tuple[int, int, str]]:
    """Each bracket with its line and column, going one way from the one given."""
    step = 1 if forwards else -1
    for line in range(number, number + step * REACH, step):
        if not 0 <= line < document.blockCount():
            return
        for found in list(re.finditer(r"[][(){}]", document.bare_lines(line, line)[0]))[::step]:
            if line != number or (found.start() - column) * step >= 0:
                yield line, found.start(), found[0]
