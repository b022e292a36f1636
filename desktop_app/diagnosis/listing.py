"""A student's text, looked at without running it: its code, statements and tree."""

import ast
import re
import warnings
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import Any, TypeVar

from desktop_app.core.student_code import Fix, Problem

N = TypeVar("N", bound=ast.AST)
Span = tuple[int, int]  # Offsets into the whole text, end excluded.
Edit = tuple[int, int, str]  # A span and what replaces it.

# Longer texts are not studied, as that would stall the window.
STUDIED_CHARACTERS = 30_000
# Stands for each character inside a string, in `Listing.code`.
FILLER = "\x01"

COMMENT = r"#[^\n]*"
LONG_STRING = r"'''(?:\\.|[^\\])*?'''" + r'|"""(?:\\.|[^\\])*?"""'
STRING = r"'(?!'')(?:\\.|[^\\'\n])*+'" + r'|"(?!"")(?:\\.|[^\\"\n])*+"'
_UNCLOSED = r"""(?P<unclosed>'{3}.*|"{3}.*|['"][^\n]*)"""


@dataclass(frozen=True, slots=True)
class Statement:
    """One logical line, without its indentation and its closing comment."""

    start: int
    end: int
    line: int
    indent: str
    code: str

    @property
    def keyword(self) -> str:
        """Its first word."""
        return re.split(r"\W", self.code, maxsplit=1)[0]

    @property
    def opens_block(self) -> bool:
        return self.code.endswith(":")


class Listing:
    """One text. Each view of it is worked out when first needed."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = text.split("\n")
        self.starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.studied = len(text) <= STUDIED_CHARACTERS
        self._by_kind: dict[type, list[Any]] = {}

    @cached_property
    def error(self) -> Exception | None:
        """Why the text does not compile."""
        try:
            if self.studied:
                _quietly_compile(self.text, 0)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return error.with_traceback(None)
        return None

    @cached_property
    def tree(self) -> ast.Module:
        """The syntax tree; an empty one if there is none to be had."""
        tree = parse(self.text) if self.studied else None
        return tree or ast.Module([], [])

    @cached_property
    def literals(self) -> list[re.Match[str]]:
        """Strings and comments, found in the same way whether or not the text compiles."""
        pattern = f"{COMMENT}|{LONG_STRING}|{STRING}|{_UNCLOSED}"
        return list(re.finditer(pattern, self.text, re.DOTALL))

    @cached_property
    def code(self) -> str:
        """The text with comments blanked and strings filled, so that a search finds only code."""
        return self.edited((*found.span(), _masked(found[0])) for found in self.literals)

    @cached_property
    def statements(self) -> list[Statement]:
        statements = []
        start = depth = 0
        for mark in re.finditer(r"[][(){}]|(?<!\\)\n|\Z", self.code):
            if mark[0].strip():
                depth = max(0, depth + (1 if mark[0] in "([{" else -1))
            elif depth == 0 or not mark[0]:
                whole = self.code[start : mark.start()]
                if code := whole.strip(" \t\f"):
                    indent = whole[: whole.index(code)]
                    at = start + len(indent)
                    statements.append(Statement(at, at + len(code), self.line_of(at), indent, code))
                start = mark.end()
        return statements

    def statement_on(self, line: int) -> Statement | None:
        """The last statement that starts on this line or above it."""
        return next((each for each in reversed(self.statements) if each.line <= line), None)

    def line_of(self, offset: int) -> int:
        return bisect_right(self.starts, offset)

    @cached_property
    def parents(self) -> dict[ast.AST, ast.AST]:
        """Every node but the root, with the node that holds it."""
        parents: dict[ast.AST, ast.AST] = {}
        waiting: list[ast.AST] = [self.tree]
        for node in waiting:
            for child in ast.iter_child_nodes(node):
                parents[child] = node
                waiting.append(child)
        return parents

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        """What holds this node, innermost first."""
        while node in self.parents:
            node = self.parents[node]
            yield node

    def nodes(self, kind: type[N], line: int | None = None) -> list[N]:
        """The nodes of a kind, outermost first; with `line`, those that reach over it."""
        if kind not in self._by_kind:
            self._by_kind[kind] = [node for node in self.parents if isinstance(node, kind)]
        return [node for node in self._by_kind[kind] if line is None or _covers(node, line)]

    def failing(self, kind: type[N], line: int | None, columns: Span | None) -> N | None:
        """The node of this kind that Python pointed at, or else the only one on the line."""
        if line is None:
            return None
        nodes = self.nodes(kind, line)
        if columns and nodes:
            span = (self.starts[line - 1] + columns[0], self.starts[line - 1] + columns[1])
            nodes = [node for node in nodes if self.span(node) == span] or nodes
        return nodes[0] if len(nodes) == 1 else None

    def span(self, node: ast.AST) -> Span:
        """Where a node is. The tree counts columns in bytes, and everything here in characters."""
        place = vars(node)
        return (
            self._offset(place["lineno"], place["col_offset"]),
            self._offset(place["end_lineno"], place["end_col_offset"]),
        )

    def _offset(self, line: int, column: int) -> int:
        before = self.lines[line - 1].encode()[:column].decode(errors="ignore")
        return self.starts[line - 1] + len(before)

    def written(self, node: ast.AST) -> str:
        """A node as the student typed it."""
        return self.text[slice(*self.span(node))]

    def word(self, name: str, line: int) -> Span:
        """Where a word first is in the code from this line on; failing that, the line itself."""
        start = self.starts[line - 1]
        found = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)").search(self.code, start)
        return found.span() if found else (start, self.starts[line] - 1)

    def edited(self, edits: Iterable[Edit]) -> str:
        """The text after edits that do not overlap."""
        pieces = []
        done = 0
        for start, end, new in sorted(edits):
            pieces += [self.text[done:start], new]
            done = end
        return "".join(pieces) + self.text[done:]

    def fix(self, label: str, edits: Iterable[Edit]) -> Fix | None:
        """The edits as a fix, provided that they change something and break nothing."""
        text = self.edited(edits)
        return Fix(label, text) if text != self.text and parse(text) else None

    def problem(self, message: str, where: Span | ast.AST, fix: Fix | None = None) -> Problem:
        """A problem that underlines the first line of a span or a node."""
        start, end = self.span(where) if isinstance(where, ast.AST) else where[:2]
        line = self.line_of(start)
        column = start - self.starts[line - 1]
        last = min(column + end - start, len(self.lines[line - 1]))
        return Problem(message, line, (column, last) if column < last else None, fix)


@lru_cache(maxsize=2)
def listing_of(text: str) -> Listing:
    """Hints, doubts and diagnoses of one text share the work."""
    return Listing(text)


def parse(text: str) -> ast.Module | None:
    """The text's tree, or None if it is not Python."""
    try:
        tree = _quietly_compile(text, ast.PyCF_ONLY_AST)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    return tree if isinstance(tree, ast.Module) else None


def shortened(text: str, width: int = 40) -> str:
    """A student's text, made fit to quote in a sentence."""
    text = " ".join(text.split("\n"))
    return text if len(text) <= width else text[: width - 1] + "…"


def _quietly_compile(text: str, flags: int) -> object:
    with warnings.catch_warnings(action="ignore"):
        return compile(text, "<student>", "exec", flags, dont_inherit=True)


def _masked(literal: str) -> str:
    if literal.startswith("#"):
        return " " * len(literal)
    return ("'" + FILLER * (len(literal) - 2) + "'")[: len(literal)]


def _covers(node: ast.AST, line: int) -> bool:
    return bool(getattr(node, "lineno", line + 1) <= line <= getattr(node, "end_lineno", 0))
