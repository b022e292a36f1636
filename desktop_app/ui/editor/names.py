"""The names that could be typed at a place in unfinished code. No student code is run."""

import ast
import keyword
import math
import random
import re
from collections.abc import Iterator, Sequence
from functools import cache

from desktop_app.core.resources import STUDENT_LIB
from desktop_app.ui.editor.syntax import BUILT_INS, depth, opened

_NAME = r"[^\W\d]\w*"
_STANDARD = {"random": random, "math": math}
_FAVOURITES = ("choice", "randint", "random", "seed", "shuffle", "choices")
_METHODS = (
    "add", "append", "copy", "count", "endswith", "extend", "get", "index", "insert", "items",
    "join", "keys", "lower", "pop", "remove", "replace", "reverse", "sort", "split", "startswith",
    "strip", "upper", "values",
)  # fmt: skip
_STATEMENT_WORD = r"\s*(def|class|import|from|return|while|elif)\b"


def names_at(above: Sequence[str], before: str, below: Sequence[str]) -> list[str]:
    """What could follow `before`, likeliest first. All lines are bare (see `syntax`)."""
    if re.fullmatch(r"\s*(from|import)\s+", before):
        return modules()
    if re.search(r"\b(def|class|as|for)\s+$|\b\d+\.$", before):
        return []
    statements = list(_statements([*above, before + "_"]))
    if source := re.match(r"\s*from\s+(\w+)\s+import\b", statements[-1]):
        return members(source[1])
    if re.match(r"\s*def\b", statements[-1]) and opened(statements[-1]) > 0:
        return []
    later = list(_statements(below))
    if before.endswith("."):
        return _after_dot(before, [*statements, *later])
    words = [*_in_scope(statements, later), *BUILT_INS, *keyword.kwlist]
    return list(dict.fromkeys(word for word in words if word != "_"))


def modules() -> list[str]:
    ours = sorted(file.stem for file in STUDENT_LIB.glob("[!_]*.py"))
    return [*ours, *_STANDARD]


@cache
def members(module: str) -> list[str]:
    """The public names of a module that students import."""
    if module in _STANDARD:
        names = getattr(_STANDARD[module], "__all__", dir(_STANDARD[module]))
    elif module in modules():
        names = []
        for node in ast.parse((STUDENT_LIB / f"{module}.py").read_bytes()).body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                names.append(node.name)
            elif isinstance(node, ast.Assign):
                names += [each.id for each in node.targets if isinstance(each, ast.Name)]
    else:
        return []
    public = sorted((name for name in names if not name.startswith("_")), key=str.swapcase)
    return sorted(public, key=lambda name: name not in _FAVOURITES)


def _after_dot(before: str, statements: Sequence[str]) -> list[str]:
    owner = re.findall(r"(\w*)\.$", before[-100:])[0]
    for statement in statements:
        if re.match(r"\s*import\b", statement):
            for module, alias in re.findall(r"(\w+)(?:\s+as\s+(\w+))?", statement):
                if owner == (alias or module):
                    return members(module)
    used = re.findall(rf"\b{owner}\.({_NAME})", "\n".join(statements)) if owner else []
    return members(owner) or [name for name in dict.fromkeys([*used, *_METHODS]) if name != "_"]


def _statements(lines: Sequence[str]) -> Iterator[str]:
    """Lines joined across open brackets, unless a bracket has plainly been left unclosed."""
    statement, balance = "", 0
    for line in filter(str.strip, lines):
        inside = depth(line) > depth(statement) or line.lstrip()[0] in ")]}"
        if balance > 0 and inside and not re.match(_STATEMENT_WORD, line):
            statement, balance = f"{statement} {line.strip()}", balance + opened(line)
        else:
            if statement:
                yield statement
            statement, balance = line, opened(line)
    if statement:
        yield statement


def _in_scope(earlier: Sequence[str], later: Sequence[str]) -> list[str]:
    """The names that the last of `earlier` can see, innermost first."""
    top: list[str] = []
    scopes = [(-1, "module", top)]
    visible = scopes
    for number, statement in enumerate([*earlier, *later], 1):
        scopes = [scope for scope in scopes if scope[0] < depth(statement)]
        if header := re.match(rf"\s*(?:async\s+)?(def|class)\s+({_NAME})(.*)", statement):
            scopes[-1][2].append(header[2])
            own = _parameters(header[3]) if header[1] == "def" else []
            scopes.append((depth(statement), header[1], own))
        elif shared := re.match(r"\s*global\s(.*)", statement):
            top += re.findall(_NAME, shared[1])
        else:
            scopes[-1][2].extend(_bound_by(statement))
        if number == len(earlier):
            visible = [*(scope for scope in scopes[:-1] if scope[1] != "class"), scopes[-1]]
    return [name for _, _, names in reversed(visible) for name in names]


def _parameters(rest: str) -> list[str]:
    """The parameters in what follows a function's name."""
    inner = re.sub(r"\[[^][]*\]|\([^()]*\)", "", rest.strip()[1:]).partition(")")[0]
    return re.findall(rf"(?:^|,)[\s*]*({_NAME})", inner)


def _bound_by(statement: str) -> list[str]:
    if imported := re.match(r"\s*(?:from\s+(\S+)\s+)?import\b(.*)", statement):
        if imported[2].strip() == "*":
            return members(imported[1] or "")
        found = re.findall(rf"({_NAME})[\w.]*(?:\s+as\s+({_NAME}))?", imported[2])
        return [alias or name for name, alias in found]
    targets = re.findall(r"\bfor\s([\w\s,()*]+?)\sin\b", statement)
    targets += re.findall(rf"\bas\s+({_NAME})", statement)
    targets += re.findall(rf"\b({_NAME})\s*:=", statement)
    targets += re.findall(r"\blambda\b([\w\s,*]*):", statement)
    if assigned := re.match(r"((?:[\w\s,*]+=(?!=))+)|\s*(\w+)\s*:[^=]+=(?!=)", statement):
        targets.append(assigned[1] or assigned[2])
    names = re.findall(rf"\b{_NAME}", " ".join(targets))
    return [name for name in names if not keyword.iskeyword(name)]
