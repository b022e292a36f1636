"""A table typed as Python or NumPy lists. The text is parsed, and never run."""

import ast
import re
import textwrap
import warnings
from collections.abc import Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from desktop_app.core.payoff_table import MOST_STRATEGIES
from desktop_app.core.translation import tr
from desktop_app.games.dilemma.files import numbers
from desktop_app.games.dilemma.files.answers import (
    Answers,
    OmittedLine,
    PossibleAnswer,
    Reading,
    ReadingNote,
    text_left_out,
)
from desktop_app.games.dilemma.files.errors import TableError, check_size, short
from desktop_app.games.dilemma.files.grid import Grid, read_grid
from desktop_app.games.dilemma.files.names import players_named

_PROMPT = re.compile(
    r"^[ \t]*(?:>>>|\.\.\.:?(?= +[\[(\w])|(?:In ?|Out)\[\d+\]:|```\w*"
    r"|[A-Z][\w ]{2,40}:(?= *\[\[)) ?",
    re.M,
)
_NESTED = re.compile(
    r"^[ \t]*+(?:\w++[ \t]*+=[ \t]*+)?(?:[\w.]++\()*+[\[(]\s*+(?:#.*+\s*+)?(?:[\w.]++\()?[\[(]"
    r"|^[ \t]*+\w++[ \t]*+=[ \t]*+(?:[\w.]++\()*+\[|^[ \t]*+[\w.]++\(\[",
    re.M,
)
_ROW = re.compile(r"\s*\[[^\[\]]*\],?\s*")
_WRAPPERS = {"array", "asarray", "matrix", "list", "float64", "int64", "float32", "int32", "print"}
_MOST_NUMBERS, _MOST_STATEMENTS = 2 * MOST_STRATEGIES**2, 200


class _Array(NamedTuple):
    shape: tuple[int, ...]
    flat: Sequence[Fraction]
    holds: str = ""  # "pairs" or "matrices", if the way that it was typed says so.


def is_python(text: str) -> bool:
    text = _PROMPT.sub("", text)
    return bool(_NESTED.search(text)) or _is_rows(text)


def _is_rows(text: str) -> bool:
    """A list on each line, with no brackets round them all, or MATLAB's [1 2; 3 4]."""
    lines = text.strip().splitlines()
    matlab = re.fullmatch(r"\[(?:[^\[\];]*\d[ ,]+-?\d[^\[\];]*;)[^\[\]]*\];?", text.strip()[:2000])
    return bool(matlab) or (len(lines) > 1 and all(map(_ROW.fullmatch, lines)))


def read_python(text: str, answers: Answers) -> Reading:
    if dots := re.search(r"\d\.?,? +\.\.\.,? +-?\d", text):
        message = tr("NumPy left some payoffs out (...). Print A.tolist() and use that.")
        raise TableError(message, text.count("\n", 0, dots.start()) + 1)
    program = _Program(_as_python(text))
    found = program.game or program.matrices()
    if not found:
        message = tr("There is no table here. Write a list of rows, such as [[1, -1], [-2, 3]].")
        raise TableError(message, 1)
    notes = []
    if len(found) == 1:
        name, whole = found[0]
        if len(whole.shape) == 3 and whole.shape[0] == 2:
            both = whole.shape[2] == 2
            holds = (answers.lists or whole.holds) if both else "matrices"
            if not holds:
                message = tr("Each innermost list is read as one cell's two payoffs.")
                notes.append(ReadingNote(message, PossibleAnswer("lists", "matrices")))
            if holds == "matrices":
                half = len(whole.flat) // 2
                halves = whole.flat[:half], whole.flat[half:]
                found = [(name, _Array(whole.shape[1:], flat)) for flat in halves]
    shape = found[0][1].shape
    if len(found) == 2 and len(shape) == 2 and found[1][1].shape == shape:
        pairs = zip(found[0][1].flat, found[1][1].flat, strict=True)
        cells = [f"{a} | {b}" for a, b in pairs]
        first, second = found[0][0], found[1][0]
        if not first or not second or first == second:
            first, second = tr("The first matrix"), tr("the second")
        message = tr("{0} pays the row player, and {1} the column player.")
        notes.append(ReadingNote(message.format(short(first), short(second))))
    elif len(found) == 1 and shape[2:] == (2,):
        flat = found[0][1].flat
        cells = [f"{a} | {b}" for a, b in zip(flat[::2], flat[1::2], strict=True)]
    elif len(found) == 1 and len(shape) == 2:
        cells = list(map(str, found[0][1].flat))
    else:
        message = tr(
            "The lists here are {0}. A table is one matrix of numbers or of pairs, "
            "or two matrices of the same size."
        )
        sizes = ", ".join("×".join(map(str, each.shape)) for _, each in found[:5])
        raise TableError(message.format(sizes), 1)
    height, width = shape[:2]
    check_size(height, width, 1)
    rows = [cells[n : n + width] for n in range(0, len(cells), width)]
    grid = Grid(rows, [1] * height, None, None, 1, players_named(), doubt=1e-4)
    reading = read_grid(grid, answers._replace(slashes="fractions"))
    notes += [note for note in reading.notes if not note.otherwise]
    return Reading(reading.table, [*program.left_out, *reading.left_out], notes)


def _as_python(text: str) -> str:
    """With the commas that NumPy does not print, and every line where it was."""
    text = re.sub("[‐‑‒–—−]", "-", _PROMPT.sub("", text)).replace("\xa0", " ")
    text = textwrap.dedent(re.sub(r"#.*", "", text))
    text = re.sub(r"(?m)^[ \t]+(?=\[\[|\w+ *= *(?:[\w.]+\()?\[)", "", text)
    if _is_rows(text) and ";" not in text:
        text = f"[{text}]"

    def with_commas(row: re.Match[str]) -> str:
        def cut(items: str) -> str:
            if "," in re.sub(r"\([^()]*\)", "", items):
                return items
            return re.sub(r"(?<=[\d.)])(?=\s+[-+]?[\d.(])", ",", items)

        rows = "],[".join(map(cut, row[1].split(";")))
        return f"[[{rows}]]" if ";" in row[1] else f"[{rows}]"

    text = re.sub(r"\[([^\[\]]*)\]", with_commas, text)
    pieces, depth = re.split(r"([\[\]])", text), 0
    for n in range(1, len(pieces), 2):
        depth += 1 if pieces[n] == "[" else -1
        between_rows = pieces[n] == "]" and depth > 0 and pieces[n + 2 : n + 3] == ["["]
        if between_rows and not pieces[n + 1].strip():
            pieces[n] = "],"
    return "".join(pieces)


class _Program:
    """The lists that a program writes down. Whatever might change one is refused."""

    def __init__(self, text: str) -> None:
        self.left_out: list[OmittedLine] = []
        self.game: list[tuple[str, _Array]] = []  # What nashpy's Game is given.
        self._named: dict[str, _Array] = {}
        self._unnamed: list[_Array] = []
        self._parts: set[str] = set()  # Names that a larger list was built from.
        self._lines = [line.encode(errors="replace") for line in text.split("\n")]
        try:
            for statement in self._parse(text):
                if not self.game:
                    self._follow(statement)
        except (RecursionError, MemoryError):
            raise TableError(tr("These lists are nested too deeply for a table."), 1) from None

    def matrices(self) -> list[tuple[str, _Array]]:
        named = [each for each in self._named.items() if each[0] not in self._parts]
        if [name.upper() for name, each in named if each.shape[1:]] == ["B", "A"]:
            named.reverse()
        found = [*named, *(("", each) for each in self._unnamed)]
        return [(name, each) for name, each in found if each.shape[1:]]

    def _parse(self, text: str) -> list[ast.stmt]:
        lines = text.split("\n")
        for number, line in enumerate(lines):  # Titles, such as "Row player:".
            if re.match(r"[^\W\d]", line) and not re.search(r"[\[\]()=]|^(for|if|else)\b", line):
                if not re.match(r"(import|from) ", line):
                    self.left_out.append(text_left_out(line.strip(), number + 1))
                lines[number] = ""
        try:
            with warnings.catch_warnings(action="ignore"):
                body = ast.parse("\n".join(lines)).body
        except (SyntaxError, ValueError) as error:
            message = tr("This list cannot be read. Check its brackets and commas.")
            raise TableError(message, getattr(error, "lineno", None) or 1) from None
        if len(body) > _MOST_STATEMENTS:
            raise TableError(tr("This program is too long. Keep only the table's lists."), 1)
        return body

    def _follow(self, statement: ast.stmt) -> None:
        nodes = list(ast.walk(statement))
        for node in nodes:
            if isinstance(node, ast.Call) and _called(node) == "Game" and node.args:
                given = (each.id if isinstance(each, ast.Name) else "" for each in node.args)
                self.game = list(zip(given, map(self._value, node.args), strict=True))
                return
        used = {node.id for node in nodes if isinstance(node, ast.Name)} & set(self._named)
        lists = (node for node in nodes if isinstance(node, ast.List | ast.Tuple))
        nested = any(isinstance(each, ast.List | ast.Tuple) for node in lists for each in node.elts)
        try:
            match statement:
                case ast.Assign([ast.Name(name)], value):
                    self._named[name] = found = self._value(value)
                    self._parts -= {name}
                    if isinstance(value, ast.Call | ast.Name) and any(
                        found is self._named[each] for each in used - {name}
                    ):
                        self._parts |= used - {name}
                    self._parts |= {n for n in used if len(self._named[n].shape) < len(found.shape)}
                    if len(found.shape) == 1:
                        self._leave_out(statement)
                case ast.Assign([ast.Tuple(names)], ast.Tuple(values)) if len(names) == len(values):
                    arrays = list(map(self._value, values))
                    self._named.update(zip(map(ast.unparse, names), arrays, strict=True))
                case ast.Expr(value) if not used:
                    self._unnamed.append(self._value(value))
                case ast.Expr(ast.Call(ast.Name("print")) | ast.Name()):
                    pass
                case _:
                    raise self._refusal(statement)
        except TableError:
            if used or nested:
                raise
            self._leave_out(statement)

    def _leave_out(self, node: ast.stmt) -> None:
        self.left_out.append(text_left_out(self._source(node), node.lineno))

    def _value(self, node: ast.expr) -> _Array:
        match node:
            case ast.Constant(int() | float() as value) if not isinstance(value, bool):
                return self._number(self._source(node).replace("_", ""), node)
            case ast.Name(name) if name in self._named:
                return self._named[name]
            case ast.List(items) | ast.Tuple(items) if items:
                return self._list(node, items)
            case ast.UnaryOp(ast.UAdd(), operand):
                return self._value(operand)
            case ast.UnaryOp(ast.USub(), operand):
                found = self._value(operand)
                return found._replace(flat=[-x for x in found.flat])
            case ast.BinOp(top, ast.Div(), bottom):
                return self._fraction(node, top, bottom)
            case ast.Call(_, [top, bottom]) if _called(node) in ("Fraction", "F", "Rational"):
                return self._fraction(node, top, bottom)
            case ast.Call(_, [inner], keywords) if _called(node) in _WRAPPERS:
                found = self._value(inner)
                cut = any("int" in ast.unparse(each.value) for each in keywords)
                if not (cut and any(x.denominator > 1 for x in found.flat)):
                    return found
            case ast.Attribute(inner, "T") | ast.Call(ast.Attribute(inner, "transpose"), []):
                return self._transposed(node, inner)
            case ast.Call(_, [inner]) if _called(node) == "transpose":
                return self._transposed(node, inner)
        raise self._refusal(node)

    def _list(self, node: ast.expr, items: list[ast.expr]) -> _Array:
        found = [self._value(item) for item in items]
        for item, each in zip(items, found, strict=True):
            if each.shape != found[0].shape:
                message = tr(
                    "“{0}” is not the size of “{1}”. Every row needs the same number of payoffs."
                )
                sources = (short(self._source(one)) for one in (item, items[0]))
                raise TableError(message.format(*sources), item.lineno)
        shape = (len(found), *found[0].shape)
        if prod(shape) > _MOST_NUMBERS:
            message = tr("This table is too big. The limit is {0}×{0}.")
            raise TableError(message.format(MOST_STRATEGIES), node.lineno)
        holds = found[0].holds
        if len(shape) == 1 and isinstance(node, ast.Tuple):
            holds = "pairs"
        if len(shape) == 3 and not holds:
            apart = isinstance(node, ast.Tuple) or not isinstance(items[0], ast.List)
            holds = "matrices" if apart else ""
        return _Array(shape, [x for each in found for x in each.flat], holds)

    def _fraction(self, node: ast.expr, top: ast.expr, bottom: ast.expr) -> _Array:
        above, below = self._value(top), self._value(bottom)
        if above.shape or below.shape:
            raise self._refusal(node)
        if not below.flat[0]:
            message = tr("“{0}” divides by zero.").format(short(self._source(node)))
            raise TableError(message, node.lineno)
        return self._number(str(above.flat[0] / below.flat[0]), node)

    def _transposed(self, node: ast.expr, inner: ast.expr) -> _Array:
        shape, flat, _ = self._value(inner)
        if len(shape) != 2:
            raise self._refusal(node)
        return _Array(shape[::-1], [x for j in range(shape[1]) for x in flat[j :: shape[1]]])

    def _number(self, text: str, node: ast.expr) -> _Array:
        try:
            return _Array((), [numbers.read_number(text)])
        except TableError as error:
            raise error.at(node.lineno) from None

    def _source(self, node: ast.expr | ast.stmt) -> str:
        """As much as is on its first line."""
        end = node.end_col_offset if node.end_lineno == node.lineno else None
        return self._lines[node.lineno - 1][node.col_offset : end].decode(errors="replace")

    def _refusal(self, node: ast.expr | ast.stmt) -> TableError:
        message = tr("“{0}” is not a number or a list of numbers. Outwit does not run the code.")
        return TableError(message.format(short(self._source(node))), node.lineno)


def _called(call: ast.Call) -> str:
    return str(getattr(call.func, "attr", None) or getattr(call.func, "id", ""))
