"""Where a file's functions may change, in place, something that the same call did not make."""

import ast
from collections.abc import Callable, Iterator

_DEFERRED = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.GeneratorExp)
_SHARING = (ast.Global, ast.Nonlocal, ast.FunctionDef, ast.ClassDef, ast.Yield, ast.Match)
_NEW = (ast.Constant, ast.List, ast.Set, ast.Dict, ast.ListComp, ast.SetComp, ast.DictComp)
_SET_CHANGERS = "add update difference_update intersection_update symmetric_difference_update "
_SET_CHANGERS += "ior ixor iand"
_CHANGERS = _SET_CHANGERS + (
    " append appendleft clear discard extend extendleft insert move_to_end pop popitem popleft "
    "remove reverse rotate setdefault sort subtract shuffle setitem delitem iadd iconcat imul isub "
    "heapify heappop heappush heappushpop heapreplace insort insort_left insort_right "
    "setrecursionlimit update_wrapper wraps"
)


def may_refill_a_set(tree: ast.Module) -> bool:
    return _reaches_out(tree, _set_changed_by)


def may_change_anything(tree: ast.Module) -> bool:
    return _reaches_out(tree, _changed_by)


def _reaches_out(tree: ast.Module, changed_by: Callable[[ast.AST], ast.AST | None]) -> bool:
    """What the top level does at once is over before any call."""
    targets = {node: target for node in ast.walk(tree) if (target := changed_by(node))}
    for node in _run_at_once(tree):
        if isinstance(node, ast.Call):
            targets.pop(node.func, None)
        elif isinstance(node, ast.Subscript | ast.AugAssign):
            targets.pop(node, None)
    shared = set(targets.values())
    for node in ast.walk(tree):
        if shared and isinstance(node, ast.FunctionDef):
            shared.difference_update(_uses_of_new_values(node))
    return bool(shared)


def _set_changed_by(node: ast.AST) -> ast.AST | None:
    match node:
        case ast.AugAssign(target=target, op=ast.BitOr() | ast.BitXor() | ast.BitAnd()):
            return target
    return _given_to(node, _SET_CHANGERS)


def _changed_by(node: ast.AST) -> ast.AST | None:
    match node:
        case ast.Global() | ast.Nonlocal() | ast.Attribute(ctx=ast.Store() | ast.Del()):
            return node
        case ast.AugAssign(target=ast.Name() as target):
            return target
        case ast.Subscript(value=target, ctx=ast.Store() | ast.Del()):
            return target
    return _given_to(node, _CHANGERS)


def _given_to(node: ast.AST, changers: str) -> ast.AST | None:
    match node:
        case ast.Attribute(value=target, attr=name) if name in changers.split():
            return target
        case ast.alias(name=name) | ast.Name(id=name, ctx=ast.Load()) if name in changers.split():
            return node
    return None


def _run_at_once(node: ast.AST) -> Iterator[ast.AST]:
    for inner in ast.iter_child_nodes(node):
        if not isinstance(inner, _DEFERRED):
            yield inner
            yield from _run_at_once(inner)


def _uses_of_new_values(function: ast.FunctionDef) -> list[ast.Name]:
    """The uses of variables that hold only what this very call has made."""
    if any(isinstance(node, _SHARING) for line in function.body for node in ast.walk(line)):
        return []
    nodes = list(_run_at_once(function))
    made: set[ast.AST] = set()
    for node in nodes:
        match node:
            case ast.Assign(targets=[target], value=value) if _is_new(value):
                made.add(target)
            case ast.AugAssign(target=target):
                made.add(target)
    names = [node for node in nodes if isinstance(node, ast.Name)]
    stores = [name for name in names if isinstance(name.ctx, ast.Store)]
    new = {name.id for name in stores} - {name.id for name in stores if name not in made}
    new -= {node.arg for node in nodes if isinstance(node, ast.arg)}
    return [name for name in names if name.id in new]


def _is_new(value: ast.expr) -> bool:
    match value:
        case ast.Call(func=ast.Name(id="list" | "set" | "dict" | "sorted")):
            return True
        case ast.Call(func=ast.Attribute(attr="copy")) | ast.Subscript(slice=ast.Slice()):
            return True
    return isinstance(value, _NEW)
