"""Lines that start too far left or too far right."""

from desktop_app.core.student_code import Fix, Problem
from desktop_app.core.translation import tr
from desktop_app.diagnosis.listing import Edit, Listing, Statement

_STEP = "    "
_ENDINGS = ("return", "break", "continue", "raise", "pass")
_BRANCHES = ("elif", "else", "except", "finally")


def indentation(listing: Listing, error: IndentationError) -> Problem | None:
    """What is wrong with the indentation at the line that Python stopped on."""
    statement = listing.statement_on(error.lineno or 1)
    if not statement:
        return None
    at = listing.statements.index(statement)
    above, below = listing.statements[:at], listing.statements[at + 1 :]
    if tabs := _mixed_tabs(listing, statement, error):
        return tabs
    if not above and statement.indent:
        return _margin(listing, statement)
    if not error.msg.startswith("expected an indented block"):
        if not above:
            return None
        return _odd_start(listing, above, statement) or _out_of_line(
            listing, above, statement, below
        )
    if not above or not above[-1].opens_block or len(statement.indent) > len(above[-1].indent):
        return _empty_block(listing, statement)
    if statement.keyword in (*_BRANCHES, "def") or statement.indent != above[-1].indent:
        return _empty_block(listing, above[-1])
    return _not_indented(listing, above[-1], statement, below)


def stranded(listing: Listing, statement: Statement) -> Problem:
    """A return that is outside every function."""
    outermost = [each for each in listing.statements if each.line < statement.line]
    outermost = [each for each in outermost if not each.indent]
    if not any(each.keyword == "def" for each in outermost):
        message = tr("return only works inside a function. Put this code under a def line.")
        return listing.problem(message, _span(statement))
    fix = None
    if outermost[-1].keyword == "def" and not statement.indent:
        body = listing.statements[listing.statements.index(outermost[-1]) + 1]
        fix = _checked(listing, statement, tr("Indent it"), [_moved(statement, body.indent)])
    message = tr("This return is outside the function. Indent it so that it is under the def.")
    return listing.problem(message, _span(statement), fix)


def _mixed_tabs(listing: Listing, statement: Statement, error: IndentationError) -> Problem | None:
    indents = "".join(each.indent for each in listing.statements if each.line <= statement.line)
    if "\t" not in indents or " " not in indents:
        return None
    fix = None
    for width in (4, 8, 2):
        edits = [_moved(each, each.indent.expandtabs(width)) for each in listing.statements]
        fix = fix or _checked(listing, statement, tr("Change the tabs to spaces"), edits)
    if not fix and not isinstance(error, TabError):
        return None
    message = tr("These lines are indented with a mix of tabs and spaces. Use spaces only.")
    start = statement.start - len(statement.indent)
    return listing.problem(message, (start, statement.start), fix)


def _margin(listing: Listing, first: Statement) -> Problem:
    if all(each.indent.startswith(first.indent) for each in listing.statements):
        message = tr("All of the code is too far to the right. Start it at the left edge.")
        edits = [
            (start, start + len(first.indent), "")
            for start in listing.starts
            if listing.text.startswith(first.indent, start)
            and (start == 0 or listing.code[start - 1] == "\n")
        ]
    else:
        message = tr("The first line is too far to the right. Start it at the left edge.")
        edits = [_moved(first, "")]
    return listing.problem(
        message, _span(first), _checked(listing, first, tr("Move it left"), edits)
    )


def _empty_block(listing: Listing, header: Statement) -> Problem:
    message = tr("This {word} has nothing under it. Add an indented line that says what to do.")
    return listing.problem(message.format(word=header.keyword), _span(header))


def _not_indented(
    listing: Listing, header: Statement, statement: Statement, below: list[Statement]
) -> Problem:
    message = tr("The lines under {word} need indenting. Start each with four more spaces.")
    edits = []
    if not any(each.indent for each in listing.statements):
        edits = _rebuilt(listing.statements)
    elif not statement.opens_block and (
        statement.keyword in _ENDINGS
        or not below
        or below[0].keyword in _BRANCHES
        or below[0].indent != statement.indent
    ):
        step = "\t" if "\t" in header.indent else _STEP
        deeper = below and len(below[0].indent) > len(header.indent)
        edits = [_moved(statement, below[0].indent if deeper else header.indent + step)]
    fix = _checked(listing, statement, tr("Indent the code"), edits)
    return listing.problem(message.format(word=header.keyword), _span(statement), fix)


def _rebuilt(statements: list[Statement]) -> list[Edit]:
    """Indentation for code that has lost all of it, or nothing if any line could go two ways.

    A function runs to its last return. A block in it is sure to end only at a return or an else.
    """
    edits = []
    depth = 0
    for at, statement in enumerate(statements):
        edits.append(_moved(statement, _STEP * depth))
        rest = statements[at + 1 :]
        if statement.opens_block:
            if depth == 2 or (depth == 0) != (statement.keyword == "def"):
                return []
            depth += 1
        elif rest and depth:
            if rest[0].keyword in _BRANCHES:
                depth = 1
            elif statement.keyword == "return":
                depth = 1 if _returns_again(rest) else 0
            elif depth == 2 or not _returns_again(rest):
                return []
    return edits


def _returns_again(rest: list[Statement]) -> bool:
    return (
        next((each.keyword for each in rest if each.keyword in ("def", "return")), "") == "return"
    )


def _odd_start(listing: Listing, above: list[Statement], statement: Statement) -> Problem | None:
    """When a block's first line is one space out, Python blames the good line after it."""
    first = above[-1]
    if len(above) < 2 or not above[-2].opens_block or len(statement.indent) % len(_STEP):
        return None
    if abs(len(first.indent) - len(statement.indent)) != 1:
        return None
    fix = _checked(listing, statement, tr("Line it up"), [_moved(first, statement.indent)])
    message = tr("This line does not line up with the line below. Indent them both the same.")
    return listing.problem(message, _span(first), fix) if fix else None


def _out_of_line(
    listing: Listing, above: list[Statement], statement: Statement, below: list[Statement]
) -> Problem:
    levels: list[str] = []
    for each in above:
        levels = [level for level in levels if len(level) < len(each.indent)] + [each.indent]
    if len(statement.indent) > len(levels[-1]):
        message = tr("This line is too far to the right. Line it up with the line above.")
        near = levels[-1:]
    else:
        message = tr(
            "This line does not line up with any line above it. Add or take away spaces "
            "at its start."
        )
        near = [level for level in levels if abs(len(level) - len(statement.indent)) == 1]
    fix = None
    if len(near) == 1 and not (below and below[0].indent == statement.indent):
        fix = _checked(listing, statement, tr("Line it up"), [_moved(statement, near[0])])
    return listing.problem(message, _span(statement), fix)


def _checked(listing: Listing, statement: Statement, label: str, edits: list[Edit]) -> Fix | None:
    """The edits as a fix, if Python then gets past this statement without tripping on the next."""
    if not edits:
        return None
    text = listing.edited(edits)
    error = Listing(text).error
    line = getattr(error, "lineno", None) or 0
    beyond = line > statement.line + isinstance(error, IndentationError)
    return Fix(label, text) if error is None or beyond else None


def _moved(statement: Statement, indent: str) -> Edit:
    return statement.start - len(statement.indent), statement.start, indent


def _span(statement: Statement) -> tuple[int, int]:
    return statement.start, statement.end
