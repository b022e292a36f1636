"""Colouring the lines on screen.

QSyntaxHighlighter is not used: it colours a whole file at once, which stalls on a long one, and
it reports colouring as a change to the text.
"""

from PySide6.QtGui import QColor, QTextBlock, QTextCharFormat, QTextLayout

from desktop_app.ui.editor import syntax
from desktop_app.ui.editor.document import CodeDocument, units
from desktop_app.ui.theme import theme

COLUMNS = 2000  # The rest of a longer line is left plain.


def highlight(document: CodeDocument, block: QTextBlock) -> None:
    """Colour one line, unless it is already coloured as it should be."""
    line, quote = block.text()[:COLUMNS], document.quote_before(block.blockNumber())
    stamp = hash((line, quote, theme.name)) & 0x7FFFFFFF
    if block.userState() != stamp:
        block.setUserState(stamp)
        block.layout().setFormats([_range(line, token) for token in syntax.tokens(line, quote)])
        document.markContentsDirty(block.position(), block.length())


def _range(line: str, token: syntax.Token) -> QTextLayout.FormatRange:
    colours = theme.colours
    colour = {
        "comment": colours.muted,
        "string": colours.green,
        "keyword": colours.accent,
        "builtin": colours.blue,
        "number": colours.blue,
        "definition": colours.orange,
    }[token.kind]
    style = QTextCharFormat()
    style.setForeground(QColor(colour))
    stretch = QTextLayout.FormatRange()
    stretch.start = units(line[: token.start])
    stretch.length = units(line[token.start : token.end])
    stretch.format = style
    return stretch
