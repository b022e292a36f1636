"""Files whose function is missing, misnamed, misplaced or cannot take the game's arguments."""

import ast

from desktop_app.core.student_code import Problem, Signature
from desktop_app.core.translation import tr
from desktop_app.diagnosis.listing import Listing
from desktop_app.diagnosis.names import def_line
from desktop_app.diagnosis.scopes import bound_names, parameters, top_function
from desktop_app.diagnosis.spelling import closest


def no_function(listing: Listing, signature: Signature) -> Problem:
    """Why the game cannot call this file."""
    if not listing.text.strip():
        message = tr("This file is empty. Start your bot with {line}")
    elif problem := nearly_right(listing, signature) or _another_name(listing, signature):
        return problem
    elif made := bound_names(listing.tree).get(signature.function):
        stores = [each for each in listing.nodes(ast.Name) if isinstance(each.ctx, ast.Store)]
        made = next((each for each in stores if each.id == signature.function), made)
        message = tr("{function} must be an ordinary function. Make it only once, with {line}")
        message = message.format(function=signature.function, line=def_line(signature))
        return listing.problem(message, made)
    else:
        message = tr("This file has no function called {function}. Start your bot with {line}")
    return Problem(message.format(function=signature.function, line=def_line(signature)))


def nearly_right(listing: Listing, signature: Signature) -> Problem | None:
    """What is wrong with a def that is plainly meant to be the game's function."""
    if function := top_function(listing, signature.function):
        return _wrong_parameters(listing, function, signature)
    functions = listing.nodes(ast.FunctionDef)
    for function in functions:
        if function.name == signature.function and _is_buried(listing, function):
            message = tr(
                "{function} is inside something else, so the game cannot find it. "
                "Start its def at the left edge."
            )
            span = listing.word(function.name, function.lineno)
            return listing.problem(message.format(function=function.name), span)
    if signature.function in bound_names(listing.tree):
        return None
    names = [each.name for each in functions if each in listing.tree.body]
    near = closest(signature.function, names)
    function = top_function(listing, near[0]) if near else None
    return _misnamed(listing, function, signature, sure=len(near) == 1) if function else None


def _is_buried(listing: Listing, function: ast.FunctionDef) -> bool:
    for holder in listing.ancestors(function):
        if isinstance(holder, ast.If) and "__name__" in ast.unparse(holder.test):
            return True
    return function.name not in bound_names(listing.tree)


def _another_name(listing: Listing, signature: Signature) -> Problem | None:
    if signature.function in bound_names(listing.tree):
        return None
    functions = [each for each in listing.tree.body if isinstance(each, ast.FunctionDef)]
    alike = [each for each in functions if tuple(parameters(each)) == signature.parameters]
    if not alike and len(functions) != 1:
        return None
    return _misnamed(listing, (alike or functions)[-1], signature, sure=len(alike) == 1)


def _misnamed(
    listing: Listing, function: ast.FunctionDef, signature: Signature, *, sure: bool
) -> Problem:
    old, new = function.name, signature.function
    span = listing.word(old, function.lineno)
    uses = [each for each in listing.nodes(ast.Name) if each.id == old]
    sure = sure and not any(isinstance(each.ctx, ast.Store) for each in uses)
    sure = sure and not any(each.arg == old for each in listing.nodes(ast.arg))
    edits = [(*each, new) for each in (span, *map(listing.span, uses))]
    fix = listing.fix(tr("Change it to {new}").format(new=new), edits) if sure else None
    message = tr("The game looks for {new}, but your function is called {old}. Rename it.")
    return listing.problem(message.format(old=old, new=new), span, fix)


def _wrong_parameters(
    listing: Listing, function: ast.FunctionDef, signature: Signature
) -> Problem | None:
    have, wanted = parameters(function), signature.parameters
    least = len(have) - len(function.args.defaults)
    fits = least <= len(wanted) and (len(wanted) <= len(have) or function.args.vararg)
    if (fits and None not in function.args.kw_defaults) or function.decorator_list:
        return None
    start, end = listing.word(function.name, function.lineno)
    close = listing.code.find(")", end)
    written = listing.code[end:close].replace(" ", "").lstrip("(")
    fix = None
    if written in [",".join(wanted[:count]) for count in range(len(wanted))] or written == ",".join(
        ["self", *wanted]
    ):
        new = f"({', '.join(wanted)})"
        fix = listing.fix(tr("Change it to {new}").format(new=new), [(end, close + 1, new)])
    message = tr("{function} has the wrong number of names in its brackets. Start it with {line}")
    message = message.format(function=function.name, line=def_line(signature))
    return listing.problem(message, (start, close + 1), fix)
