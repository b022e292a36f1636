"""What a file's text shows about the things that it can reach."""

import ast
from functools import cache, cached_property
from os.path import isfile, join

from .student import LIBRARY

# Modules that keep no state that matters and look at nothing outside the program.
_SEALED = (
    "__future__ abc bisect collections collections.abc copy dataclasses enum fractions functools "
    "heapq itertools math operator pprint random re statistics string textwrap typing"
)
# Modules that do, with the parts of them that do not.
_HARMLESS_PARTS = {
    "time": {"sleep"},
    "sys": {"exit", "maxsize", "setrecursionlimit", "stderr", "stdout"},
    "os": set(),
}
# These tell an object's address, or reach things without naming them.
_PRYING_NAMES = (
    "__import__ delattr dir eval exec getattr globals hash id locals object setattr vars"
)
_PRYING_ATTRIBUTES = (
    "Random SystemRandom getstate setstate attrgetter methodcaller cache_info gi_frame"
)
_WRAPPERS = ["wraps", "update_wrapper"]  # These set attributes too.
_PLAIN_DUNDERS = {"__name__", "__file__", "__doc__", "__init__", "__slots__"}


class Survey:
    def __init__(self, text: str) -> None:
        self.tree = ast.parse(text)
        self._nodes = list(ast.walk(self.tree))
        self.modules: set[str] = set()
        self.attributes: set[str] = set()  # Whatever may be looked up in a module or an object.
        self.sets_attributes = False
        self._names: set[str] = set()
        self._starred: set[str | None] = set()  # Modules imported with `*`.
        bases = {b for each in self._nodes if isinstance(each, ast.ClassDef) for b in each.bases}
        for node in self._nodes:
            if not (isinstance(node, ast.Name) and node in bases):
                self._note(node)
        if self._starred:
            self.attributes |= self._names.intersection(_PRYING_ATTRIBUTES.split() + _WRAPPERS)
        self.sets_attributes |= not self.attributes.isdisjoint(_WRAPPERS)

    @cached_property
    def may_refill_a_set(self) -> bool:
        merges = any(isinstance(node, ast.BitOr | ast.BitXor) for node in self._nodes)
        return "pop" in self.attributes and (merges or bool({"add", "update"} & self.attributes))

    def outside_influence(self) -> str | None:
        """The name of something through which more than arguments and globals could get in."""
        found = [name for name in self.modules if not self.is_sealed(name)]
        found += self._names.intersection(_PRYING_NAMES.split())
        found += self.attributes.intersection(_PRYING_ATTRIBUTES.split())
        found += [n for n in (self._names | self.attributes) - _PLAIN_DUNDERS if n[:2] == "__"]
        return min(found) if found else "set" if self._may_order_by_address() else None

    def is_sealed(self, module: str) -> bool:
        """Whether all that the file can use of a module depends on its arguments alone."""
        if module in _HARMLESS_PARTS:
            used = self.attributes.intersection(vars(__import__(module)))
            return module not in self._starred and used <= _HARMLESS_PARTS[module]
        return module in _SEALED.split() or is_offered(module)

    def _note(self, node: ast.AST) -> None:
        match node:
            case ast.Import(names=names):
                self.modules.update(alias.name for alias in names)
            case ast.ImportFrom(module=module, names=names):
                self.modules.add(module or ".")
                self.attributes.update(alias.name for alias in names)
                if names[0].name == "*":
                    self._starred.add(module)
            case ast.Attribute(attr=name, ctx=use):
                self.attributes.add(name)
                self.sets_attributes |= not isinstance(use, ast.Load)
            case ast.Name(id=name):
                self._names.add(name)

    def _may_order_by_address(self) -> bool:
        """A set of functions or of instances comes out in an order that changes between runs."""
        displays = [node for node in self._nodes if isinstance(node, ast.Set | ast.SetComp)]
        if not displays and not self._names & {"set", "frozenset"}:
            return False
        functions = {node.name for node in self._nodes if isinstance(node, ast.FunctionDef)}
        calls = [node for node in self._nodes if isinstance(node, ast.Call)]
        only_called = {call.func for call in calls}
        only_called |= {word.value for call in calls for word in call.keywords if word.arg == "key"}
        return any(
            isinstance(node, ast.ClassDef | ast.Lambda)
            or (isinstance(node, ast.Name) and node.id in functions)
            or (isinstance(node, ast.Set) and any(ast.unparse(e) == "None" for e in node.elts))
            for node in self._nodes
            if node not in only_called
        )


@cache
def is_offered(module: str) -> bool:
    """Whether this is one of Outwit's modules for students."""
    return module.isidentifier() and isfile(join(LIBRARY, module + ".py"))  # noqa: PTH113, PTH118
