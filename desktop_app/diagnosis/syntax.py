"""Why a text does not compile.

Python's wording changes between versions, so causes are looked for in the text itself first.
"""

import keyword
import re
from dataclasses import replace

from desktop_app.core.student_code import Fix, Problem
from desktop_app.core.translation import later, tr
from desktop_app.diagnosis.indentation import indentation, stranded
from desktop_app.diagnosis.listing import Listing, Statement
from desktop_app.diagnosis.pairs import unclosed_quote, unpaired_bracket
from desktop_app.diagnosis.pasted import odd_characters, wrapping
from desktop_app.diagnosis.spelling import closest
from desktop_app.diagnosis.typos import find_typo, reads_alone

# A statement longer than this is data, and trying mends on it would be slow.
_LONGEST_MENDED = 600

# Patterns in an unreadable statement that name its fault but not the one way to mend it.
_SHAPES = (
    (
        r"^def +\w+ *:?$",
        later("A def needs brackets after its name. Write it like def my_bot():"),
    ),
    (
        r"^def +\w+[ -]+\w|^(?!(?:if|elif|while|for|return|print)\b)[^\W\d]\w* +\w+ *=[^=]",
        later("A name cannot have a space or a dash in it. Join the words with _ instead."),
    ),
    (
        r"^def +\w+ *\([^)]*['\[]|^def +\w+ *\( *\d",
        later("Only names can go in the brackets of a def. Take out the quotes or numbers."),
    ),
    (
        r"\b(?:or|and) *(?:==|!=|<|>)",
        later("The second half is not a whole test. Repeat the name, like x == 1 or x == 2."),
    ),
    (
        r"^for *\(.*;|^for \w+ *=|^for (?!.*\bin\b)",
        later("Python cannot read this for loop. Write it like for i in range(10):"),
    ),
    (r"^(?:if|while) *:?$", later("This line needs something to test. Add a test, like x == 1.")),
    (r"^\d+[^\W\d]\w* *=[^=]", later("A name cannot start with a digit. Start it with a letter.")),
    (
        r"(?<![\w.])\d+[a-df-z]\b",
        later("A number is touching a name. To multiply them, put * in between."),
    ),
    (
        r"(?:[-+*/%=<>.]|\b(?:and|or|not|in)) *:?$",
        later("This line stops too soon. Finish it, or take out the last sign."),
    ),
)

# Patterns in Python's own message.
_COMPLAINTS = (
    (
        r"outside loop|not properly in loop",
        later("break and continue only work inside a loop. To leave a function, use return."),
    ),
    (
        r"forgot a comma",
        later("Something is missing between two things here. Is it a comma, or a + sign?"),
    ),
    (
        r"cannot assign|illegal expression for augmented",
        later("Only a name can go on the left of =. Put the name first, or use == to compare."),
    ),
    (
        r"expected 'except' or 'finally'",
        later("A try needs an except after it. Add one, lined up with the try."),
    ),
    (
        r"(prior to|before) global",
        later("global comes too late here. Move it to the top of the function."),
    ),
    (
        r"parameter and global",
        later("This name is in the def's brackets, so it cannot be global. Take it out of global."),
    ),
    (r"duplicate argument", later("This def uses the same name twice. Give each its own name.")),
    (
        r"import \* only",
        later("import * cannot go inside a function. Move it to the top of the file."),
    ),
    (
        r"unicode error|line continuation",
        later("Python cannot read the \\ on this line. To divide, use /; in text, write \\\\."),
    ),
    (r"f-string", later("Python cannot read this f-string. Check its { } and its quotes.")),
    (
        r"expected 'else' after",
        later("An if in the middle of a line needs an else. Add one, or give the if its own line."),
    ),
    (r"too many|too complex", later("This is nested too deeply for Python. Split it into steps.")),
)


def compile_problem(listing: Listing) -> Problem | None:
    """The first reason that the text does not compile, if it does not."""
    error = listing.error
    if error is None:
        return None
    if isinstance(error, RecursionError | MemoryError):
        problem = complaint("too complex", None)
    else:
        problem = wrapping(listing) or _first_fault(listing, error)
    return replace(problem, python=f"{type(error).__name__}: {getattr(error, 'msg', error)}")


def complaint(python: str, line: int | None) -> Problem:
    """The best that can be said from Python's message alone."""
    for pattern, message in _COMPLAINTS:
        if re.search(pattern, python):
            return Problem(tr(message), line)
    message = tr(
        "Python cannot read this line. Look for a missing or extra sign, or a misspelt word."
    )
    return Problem(message, line)


def _first_fault(listing: Listing, error: Exception) -> Problem:
    line = min(getattr(error, "lineno", None) or len(listing.lines), len(listing.lines))
    if not isinstance(error, SyntaxError) or "too many" in error.msg:
        return odd_characters(listing) or complaint(str(error), line)
    statement = listing.statement_on(line)
    if statement and statement.code.startswith("//") and statement.line == line:
        return find_typo(listing, statement) or complaint(error.msg, line)
    for search in (odd_characters, _braces, unclosed_quote, unpaired_bracket):
        problem = search(listing)
        if problem and (problem.line or 0) <= line:
            return problem
    if isinstance(error, IndentationError) and (problem := indentation(listing, error)):
        return problem
    problem = _in_statement(listing, statement, error) if statement else None
    return problem or replace(complaint(error.msg, line), columns=_columns(listing, error, line))


def _braces(listing: Listing) -> Problem | None:
    header = (
        r"(?m)^[ \t}]*(?:(?:if|elif|for|while|def|function)\b.*[\w)'\]]|else)(?<!\bin) *(\{) *$"
    )
    found = re.search(header, listing.code)
    if not found:
        return None
    message = tr("Python does not put { } around lines. End this line with : and indent the next.")
    return listing.problem(message, found.span(1))


def _in_statement(listing: Listing, statement: Statement, error: SyntaxError) -> Problem | None:
    if "'return' outside" in error.msg:
        return stranded(listing, statement)
    if len(statement.code) > _LONGEST_MENDED:
        return None
    if reads_alone(listing.text[statement.start : statement.end]):
        return _lone_branch(listing, statement) if "expected 'except'" not in error.msg else None
    return find_typo(listing, statement) or _misshapen(listing, statement)


def _lone_branch(listing: Listing, statement: Statement) -> Problem | None:
    if statement.keyword not in ("elif", "else"):
        return None
    message = tr(
        "This {word} has no if to belong to. Line it up with its if, and indent "
        "every line in between."
    )
    span = (statement.start, statement.start + len(statement.keyword))
    return listing.problem(message.format(word=statement.keyword), span)


def _misshapen(listing: Listing, statement: Statement) -> Problem | None:
    span = (statement.start, statement.end)
    if keyword.iskeyword(statement.keyword) and re.match(r"\w+ *=[^=]", statement.code):
        message = tr("{word} is one of Python's own words. Choose another name.")
        return listing.problem(message.format(word=statement.keyword), span)
    for pattern, message in _SHAPES:
        if re.search(pattern, statement.code):
            return listing.problem(tr(message), span)
    return _misspelt_keyword(listing, statement)


def _misspelt_keyword(listing: Listing, statement: Statement) -> Problem | None:
    word = statement.keyword
    rest = listing.text[statement.start + len(word) : statement.end]
    readable = [each for each in keyword.kwlist if closest(word, [each], short=True)]
    readable = [each for each in readable if reads_alone(each + rest)]
    if len(readable) == 1 and not keyword.iskeyword(word):
        span, new = (statement.start, statement.start + len(word)), readable[0]
        message = tr("Python does not understand {old}. Write {new} instead.")
        fix = Fix(tr("Change it to {new}").format(new=new), listing.edited([(*span, new)]))
        return listing.problem(message.format(old=word, new=new), span, fix)
    if re.match(r"[^\W\d]+(,? [^\W\d]+){2}", statement.code) and not keyword.iskeyword(word):
        message = tr("This looks like a sentence, not code. Put # before it to make it a comment.")
        return listing.problem(message, (statement.start, statement.end))
    return None


def _columns(listing: Listing, error: SyntaxError, line: int) -> tuple[int, int] | None:
    width = len(listing.lines[line - 1])
    start = min(max(0, (error.offset or 1) - 1), width - 1)
    end = (error.end_offset or 0) - 1 if error.end_lineno == line else width
    return (start, min(width, max(start + 1, end))) if width else None
