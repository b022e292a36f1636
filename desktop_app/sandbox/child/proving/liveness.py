"""Where the value of a function's variable can still be read."""

import ast
from collections import defaultdict
from collections.abc import Iterator

LOOPS = (ast.For, ast.While)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)

_OTHER_CONTROL_FLOW = (ast.Try, ast.TryStar, ast.With, ast.Match, ast.Yield, ast.YieldFrom)


class Liveness:
    """One function. In doubt, a value counts as read."""

    def __init__(self, function: ast.FunctionDef) -> None:
        self.function = function
        nodes = list(ast.walk(function))
        self.parent = {child: node for node in nodes for child in ast.iter_child_nodes(node)}
        # Whether it runs by loops, ifs and calls alone, which is all that is understood here.
        self.is_plain = not any(isinstance(node, _OTHER_CONTROL_FLOW) for node in nodes)
        shared = {n for x in nodes if isinstance(x, ast.Global | ast.Nonlocal) for n in x.names}
        names = (node for node in own_nodes(function) if isinstance(node, ast.Name))
        self.own = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        self.own |= {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)}
        self.own -= shared
        self.reads: dict[str, list[ast.Name]] = defaultdict(list)
        for node in nodes:
            if isinstance(node, ast.Name) and (
                not isinstance(node.ctx, ast.Store) or isinstance(self.parent[node], ast.AugAssign)
            ):
                self.reads[node.id].append(node)

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """What a node lies within, innermost first, short of the function itself."""
        while (node := self.parent[node]) is not self.function:
            yield node

    def readers(self, name: str, point: ast.stmt) -> list[ast.Name]:
        """The reads that may see the value that a variable has at `point`."""
        holders = {point, *self.around(point)}
        return [read for read in self.reads[name] if self._may_see(read, point, holders)]

    def dead(self, point: ast.stmt) -> frozenset[str]:
        """The variables whose values at `point` are never read again."""
        return frozenset(name for name in self.own if not self.readers(name, point))

    def _may_see(self, read: ast.Name, point: ast.stmt, holders: set[ast.AST]) -> bool:
        """Walks backwards from the read, until it meets an assignment or the point."""
        path = [read, *self.around(read)]
        if any(isinstance(node, SCOPES) for node in path):
            return True
        for node in path:
            parent = self.parent[node]
            for earlier in _before(node, parent):
                if isinstance(earlier, ast.Assign) and any(
                    read.id in _bound_by(target) for target in earlier.targets
                ):
                    return False
                if earlier in holders:
                    return True
            if read.id in _bound_for(node, parent):
                return False
            if parent is point or (parent in holders and isinstance(parent, LOOPS)):
                return True
        return False


def _before(node: ast.AST, parent: ast.AST) -> list[ast.stmt]:
    """The earlier statements of a node's block, nearest first."""
    for block in (getattr(parent, "body", None), getattr(parent, "orelse", None)):
        if isinstance(block, list) and node in block:
            return block[: block.index(node)][::-1]
    return []


def _bound_for(node: ast.AST, parent: ast.AST) -> set[str]:
    """The variables that a loop sets each time before it runs this part of itself."""
    if isinstance(parent, ast.For) and node in parent.body:
        return _bound_by(parent.target)
    if isinstance(parent, ast.comprehension) and node in parent.ifs:
        return _bound_by(parent.target)
    if isinstance(parent, COMPREHENSIONS) and not isinstance(node, ast.comprehension):
        return {name for each in parent.generators for name in _bound_by(each.target)}
    return set()


def _bound_by(target: ast.expr) -> set[str]:
    if isinstance(target, ast.Tuple | ast.List):
        return {name for each in target.elts for name in _bound_by(each)}
    return {target.id} if isinstance(target, ast.Name) else set()


def own_nodes(function: ast.FunctionDef) -> Iterator[ast.AST]:
    """Leaves out what lies within an inner function or a comprehension."""
    waiting: list[ast.AST] = list(function.body)
    while waiting:
        yield (node := waiting.pop())
        if not isinstance(node, (*SCOPES, *COMPREHENSIONS)):
            waiting += ast.iter_child_nodes(node)
