"""Items, keys and attributes that were not there."""

import ast
import re
from collections.abc import Mapping, Sized

from desktop_app.core.faults import Raised
from desktop_app.core.student_code import Problem
from desktop_app.core.translation import tr
from desktop_app.diagnosis.kinds import kind_of
from desktop_app.diagnosis.library import members
from desktop_app.diagnosis.listing import Listing, shortened
from desktop_app.diagnosis.spelling import closest

_OTHER_LANGUAGES = {
    ("list", "push"): "append",
    ("list", "add"): "append",
    ("list", "indexOf"): "index",
    ("set", "append"): "add",
    ("str", "toUpperCase"): "upper",
    ("str", "toLowerCase"): "lower",
}


def missing_item(listing: Listing, fault: Raised, given: Mapping[str, object]) -> Problem:
    """An IndexError. `given` holds the arguments, by the student's names for them."""
    node = listing.failing(ast.Subscript, fault.line, fault.columns)
    taken = ast.unparse(node.value) if node else ""
    if node and ast.unparse(node.slice) == f"len({taken})" and isinstance(node.ctx, ast.Load):
        end = listing.span(node.slice)[1]
        message = tr(
            "len({name}) is one past the end of {name}, as positions start at 0. "
            "The last item is at len({name}) - 1."
        )
        fix = listing.fix(tr("Add - 1"), [(end, end, " - 1")])
        return listing.problem(message.format(name=shortened(taken)), node, fix)
    if not node and "empty" in fault.text:
        used = [each.id for each in listing.nodes(ast.Name, fault.line or 0) if each.id in given]
        taken = next((name for name in used if _length(given[name]) == 0), "")
    message = _too_short(taken, given) or _out_of_range(fault, shortened(taken))
    return Problem(message, fault.line, fault.columns)


def _length(value: object) -> int | None:
    return len(value) if isinstance(value, Sized) else None


def _too_short(name: str, given: Mapping[str, object]) -> str | None:
    length = _length(given.get(name))
    if length is None:
        return None
    if length == 0:
        return tr(
            "{name} is empty in round 1, so there is nothing to take from it. "
            "Check first with if len({name}) == 0: and return a move."
        ).format(name=name)
    if length == 1:
        return tr(
            "{name} has only 1 item, so that position is not there. Check len({name}) first."
        ).format(name=name)
    return tr(
        "{name} has only {count} items, so that position is not there. Positions go from 0 "
        "to {last}, so check len({name}) first."
    ).format(name=name, count=length, last=length - 1)


def _out_of_range(fault: Raised, name: str) -> str:
    if "empty" in fault.text:
        return tr("This list is empty, so there is nothing to take from it. Check its len() first.")
    if "assignment" in fault.text:
        return tr("That position is not in the list yet. To add an item, use .append().")
    return tr(
        "{name} has no item at that position. Positions start at 0 and stop one before its len()."
    ).format(name=name or tr("The list"))


def missing_key(listing: Listing, fault: Raised) -> Problem:
    """A KeyError."""
    node = listing.failing(ast.Subscript, fault.line, fault.columns)
    name = node.value.id if node and isinstance(node.value, ast.Name) else tr("The dictionary")
    message = tr("{name} has no key {key}. Add that key first, or use .get() to give a default.")
    return Problem(message.format(name=name, key=shortened(fault.text)), fault.line, fault.columns)


def missing_attribute(listing: Listing, fault: Raised) -> Problem | None:
    """An AttributeError."""
    found = re.search(r"(module )?'([\w.]+)'(?: object)? has no attribute '(\w+)'", fault.text)
    if not found:
        return None
    is_module, owner, name = found.groups()
    nodes = [each for each in listing.nodes(ast.Attribute, fault.line or 0) if each.attr == name]
    holder = shortened(listing.written(nodes[0].value)) if nodes else owner
    known = fault.known or members(owner) or ()
    near = closest(name, known)
    near = [_OTHER_LANGUAGES[owner, name]] if (owner, name) in _OTHER_LANGUAGES else near
    words = {"holder": holder, "name": name, "kind": kind_of(owner), "new": "".join(near[:1])}
    fix = None
    if owner == "NoneType":
        message = tr(
            "{holder} is None, so it has no .{name}. Check where it gets its value: "
            "a function without return gives None."
        )
    elif name in ("length", "len", "size") and not is_module:
        message = tr("{holder} has no .{name}. Write len({holder}) to count its items.")
    elif near:
        message = tr("{holder} has nothing called {name}. Did you mean {new}?")
        if len(near) == len(nodes) == 1:
            end = listing.span(nodes[0])[1]
            label = tr("Change it to {new}").format(**words)
            fix = listing.fix(label, [(end - len(name), end, near[0])])
    elif is_module:
        message = tr("{holder} has nothing called {name}. Check the spelling.")
    else:
        message = tr("{holder} is {kind}, which has no .{name}. Check what {holder} holds here.")
    if len(nodes) != 1:
        return Problem(message.format(**words), fault.line, fault.columns)
    return listing.problem(message.format(**words), nodes[0], fix)
