"""Reading Python one line at a time, finished or not.

quote:  the quotation marks of a string that is still open where a line starts, or "".
bare:   a line with its comments and strings blanked out. Columns stay put, and so does the
        first mark of each string, so that a line with a string on it is not empty.
"""

import keyword
import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

Kind = Literal["comment", "string", "keyword", "builtin", "number", "definition"]

BUILT_INS = (
    "abs", "all", "any", "bool", "chr", "dict", "divmod", "enumerate", "filter", "float", "input",
    "int", "isinstance", "len", "list", "map", "max", "min", "ord", "pow", "print", "range", "repr",
    "reversed", "round", "set", "sorted", "str", "sum", "tuple", "type", "zip",
)  # fmt: skip
OPENERS, CLOSERS = "([{", ")]}"

_PROSE = r"""#|(?:\b[rRbBfFuUtT]{1,2})?('''|\"\"\"|'|")"""
_WORD = r"(?P<number>(?:\b\d|(?<![\w.])\.\d)(?:[eE][-+]\d|[\w.])*)|\w+"


class Token(NamedTuple):
    kind: Kind
    start: int
    end: int


def prose(line: str, quote: str) -> tuple[list[Token], str]:
    """The strings and the comment on a line, and the quote that is open after it."""
    found: list[Token] = []
    start = at = 0
    opening = re.compile(_PROSE)
    while True:
        if not quote:
            if (mark := opening.search(line, at)) is None:
                return found, ""
            if mark[1] is None:
                return [*found, Token("comment", mark.start(), len(line))], ""
            quote, start, at = mark[1], mark.start(), mark.end()
        closing = re.compile(rf"(?:[^\\]|\\.)*?{quote}").match(line, at)
        if closing is None:
            carried_on = len(quote) == 3 or (len(line) - len(line.rstrip("\\"))) % 2 == 1
            return [*found, Token("string", start, len(line))], quote if carried_on else ""
        quote, at = "", closing.end()
        found.append(Token("string", start, at))


def quote_after(line: str, quote: str) -> str:
    """As `prose`, but quick for the many lines that cannot leave a string open."""
    if quote or '"""' in line or "'''" in line or line.endswith("\\"):
        return prose(line, quote)[1]
    return ""


def bare(line: str, quote: str) -> str:
    pieces, at = [], 0
    for kind, start, end in prose(line, quote)[0]:
        mark = '"' if kind == "string" and (start or not quote) else ""
        pieces += [line[at:start], mark.ljust(end - start)]
        at = end
    return "".join(pieces) + line[at:]


def in_prose(before: str, quote: str) -> bool:
    """Whether what is typed after `before` would be part of a string or comment."""
    found = prose(before + " ", quote)[0]
    return bool(found) and found[-1].end > len(before)


def tokens(line: str, quote: str) -> Iterator[Token]:
    """Everything on a line that has a colour of its own."""
    yield from prose(line, quote)[0]
    code, previous = bare(line, quote), ""
    for word in re.finditer(_WORD, code):
        if word["number"]:
            yield Token("number", *word.span())
        elif keyword.iskeyword(word[0]):
            yield Token("keyword", *word.span())
        elif previous in ("def", "class"):
            yield Token("definition", *word.span())
        elif word[0] in BUILT_INS and code[word.start() - 1 : word.start()] != ".":
            yield Token("builtin", *word.span())
        previous = word[0]


def margin(line: str) -> str:
    """The spaces and tabs that a line starts with."""
    return line[: len(line) - len(line.lstrip(" \t"))]


def depth(line: str) -> int:
    """How many columns a line is indented by."""
    return len(margin(line).expandtabs(4))


def opened(code: str) -> int:
    """How many more brackets a bare line opens than it closes."""
    return sum(map(code.count, OPENERS)) - sum(map(code.count, CLOSERS))
