"""TypeErrors and ValueErrors: a value used in a way that does not suit it."""

import ast
import re

from desktop_app.core.faults import Raised
from desktop_app.core.student_code import Fix, Problem
from desktop_app.core.translation import later, tr
from desktop_app.diagnosis.kinds import FUNCTION_KINDS, kind_of
from desktop_app.diagnosis.library import lesson_functions, members
from desktop_app.diagnosis.listing import Listing, shortened
from desktop_app.diagnosis.names import EVERYDAY_BUILTINS, shadowed

_FUNCTION = "(?:" + "|".join(FUNCTION_KINDS) + ")"

# Patterns in Python's message. Groups named `a` and `b` are class names.
_MISMATCHES = (
    (
        rf"^(?:object of type |argument of type |.*: |.* of |.* and )?'{_FUNCTION}'",
        later("A function is used here without being called. Put ( ) after its name."),
    ),
    (
        r"^(?:object of type |argument of type |.*: |.* of |.* and )?'NoneType'",
        later(
            "Something on this line is None, which means nothing. Check where it gets its value: "
            "a function without return gives None."
        ),
    ),
    (
        r'concatenate str \(not "(?P<a>\w+)"|for \+=?: \'(?P<b>int|float)\' and \'str\'',
        later("Python cannot add text and {a}{b} together. Use str() to make both of them text."),
    ),
    (
        r'concatenate list \(not "(?P<a>\w+)"',
        later("Python cannot add {a} to a list with +. Use .append() instead."),
    ),
    (
        r"operand type\(s\) for (?P<sign>\S+).*: '(?P<a>\w+)' and '(?P<b>\w+)'",
        later("Python cannot use {sign} on {a} and {b}. Check what each side holds."),
    ),
    (
        r"multiply sequence by non-int of type '(?P<a>\w+)'",
        later("Python cannot multiply text or a list by {a}. Use int() to make text a number."),
    ),
    (
        r"not supported between instances of '(?P<a>\w+)' and '(?P<b>\w+)'",
        later("Python cannot compare {a} with {b}. Check each side; len() gives a list's length."),
    ),
    (
        r"indices must be integers.*not '?float|'float' object cannot be interpreted",
        later("This needs a whole number, but it got a decimal. Divide with // instead of /."),
    ),
    (
        r"indices must be integers.*not '?(?P<a>\w+)",
        later("A position in [ ] must be a whole number, not {a}. Check what is in the brackets."),
    ),
    (
        r"'(?P<a>\w+)' object cannot be interpreted as an integer",
        later(
            "This needs a whole number, but it got {a}. Use len() to count, or int() to convert."
        ),
    ),
    (
        r"cannot unpack|values to unpack",
        later("The names on the left do not match the values on the right. Count them both."),
    ),
    (
        r"'(?:int|float)' (?:object )?is not iterable",
        later("Python needs a list here, but it got a number. To count in a loop, use range()."),
    ),
    (
        r"type '(?P<a>\w+)' has no len",
        later("This needs a list or text, but it got {a}. Check what is in the brackets."),
    ),
    (
        r"'(?P<a>\w+)' object does not support item assignment",
        later("Python cannot change one part of {a}. Use a list instead."),
    ),
    (
        r"unhashable type: '(?P<a>\w+)'",
        later("A dictionary key cannot be {a}. Use a single item, or turn a list into a tuple()."),
    ),
    (
        r"'in <string>' requires string",
        later("Only text can be found inside text. Check what is on the left of in."),
    ),
    (
        r"(?:invalid literal for int|could not convert string).*?: (?P<value>.*)",
        later("Python cannot turn {value} into a number. Only digits can be turned into one."),
    ),
    (
        r"not in list|substring not found",
        later("The item you are looking for is not there. Use in to check for it first."),
    ),
    (
        r"(?P<name>max|min)\(\).*empty",
        later("{name}() was given an empty list. Check first that the list has something in it."),
    ),
    (
        r"empty range",
        later("There are no numbers in that range to pick from. Check for an empty list."),
    ),
)


def mismatch(listing: Listing, fault: Raised) -> Problem | None:
    """What was wrong with the value, if Python's message is a known one."""
    if found := re.search(r"'(\w+)' object is not callable", fault.text):
        return _not_callable(listing, fault, found[1])
    if found := re.search(r"'(\w+)' (?:object )?is not subscriptable", fault.text):
        return _not_subscriptable(listing, fault, found[1])
    message = _argument_count(fault.text) or _worded(fault.text)
    return Problem(message, fault.line, fault.columns) if message else None


def _worded(python: str) -> str | None:
    for pattern, message in _MISMATCHES:
        if found := re.search(pattern, python):
            words = {key: shortened(value) for key, value in found.groupdict("").items()}
            kinds = {key: kind_of(words[key]) for key in "ab" if words.get(key)}
            return tr(message).format(**words | kinds)
    return None


def _argument_count(python: str) -> str | None:
    if found := re.search(r"(\w+)\(\) missing \d+ required .*?arguments?: (.*)", python):
        message = tr("{name}() needs more in its brackets. Give it a value for {missing}.")
        return message.format(name=found[1], missing=found[2].replace("'", ""))
    if found := re.search(r"(\w+)\(\) got an unexpected keyword argument '(\w+)'", python):
        message = tr("{name}() does not take anything called {key}. Check the spelling.")
        return message.format(name=found[1], key=found[2])
    found = re.search(r"(\w+)(?:\(\))? (?:takes|expected) .*argument", python)
    if not found:
        return None
    if python.startswith("Random.choice()"):
        return tr("choice() takes one list. Put [ ] around the things to choose from.")
    message = tr(
        "{name}() was given the wrong number of things. Check what goes in its brackets, "
        "and how it is used."
    )
    counts = re.search(r"takes (\d+) positional arguments? but (\d+)", python)
    if counts and "." not in python.partition("(")[0]:
        message = tr(
            "{name}() was given the wrong number of things: it takes {wanted} but got {got}. "
            "Make the call match its def."
        )
        return message.format(name=found[1], wanted=counts[1], got=counts[2])
    return message.format(name=found[1])


def _not_callable(listing: Listing, fault: Raised, kind: str) -> Problem:
    call = listing.failing(ast.Call, fault.line, fault.columns)
    if not call or fault.inside:
        message = tr(
            "Python needs a function here, but it got {kind}. To hand over a function, write "
            "its name without ( )."
        )
        return Problem(message.format(kind=kind_of(kind)), fault.line, fault.columns)
    name = shortened(listing.written(call.func))
    stored = [each.id for each in listing.nodes(ast.Name) if isinstance(each.ctx, ast.Store)]
    functions = [each.name for each in listing.nodes(ast.FunctionDef)]
    is_function = name in (*EVERYDAY_BUILTINS, *lesson_functions(), *functions)
    if isinstance(call.func, ast.Name) and is_function and name in stored:
        return shadowed(listing, call.func)
    fix = None
    if kind == "module":
        example = name if name in (members(name) or ()) else "…"
        message = tr("{name} is a module, not a function. Pick one from it, like {name}.{part}().")
        return listing.problem(message.format(name=name, part=example), call)
    if kind in ("list", "dict", "str", "tuple") and len(call.args) == 1 and not call.keywords:
        message = tr("{name} is {kind}, not a function. Use [ ] to take an item from it, not ( ).")
        fix = _rebracketed(listing, call, call.func, "[]")
    else:
        message = tr("{name} is {kind}, not a function. Take out the ( ), or add a missing sign.")
    return listing.problem(message.format(name=name, kind=kind_of(kind)), call, fix)


def _not_subscriptable(listing: Listing, fault: Raised, kind: str) -> Problem:
    node = listing.failing(ast.Subscript, fault.line, fault.columns)
    name = shortened(listing.written(node.value)) if node else tr("This")
    fix = None
    if kind in FUNCTION_KINDS or fault.text.startswith("type "):
        message = tr("{name} is a function. Call it with ( ), not [ ].")
        if node and name.endswith("choice") and isinstance(node.slice, ast.Tuple):
            start, end = listing.span(node.value)[1], listing.span(node)[1]
            fix = listing.fix(tr("Add the brackets"), [(start, start, "("), (end, end, ")")])
        elif node:
            fix = _rebracketed(listing, node, node.value, "()")
    else:
        message = tr("{name} is {kind}, so [ ] cannot take an item from it. Check what it holds.")
    return Problem(message.format(name=name, kind=kind_of(kind)), fault.line, fault.columns, fix)


def _rebracketed(listing: Listing, whole: ast.expr, head: ast.expr, pair: str) -> Fix | None:
    start, end = listing.span(head)[1], listing.span(whole)[1]
    if listing.text[start] not in "([":
        return None
    label = tr("Change it to {new}").format(new=" ".join(pair))
    return listing.fix(label, [(start, start + 1, pair[0]), (end - 1, end, pair[1])])
