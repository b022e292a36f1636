"""Typos within one statement, such as a missing colon or another language's spelling.

A typo is believed only if the statement cannot be read before it is mended and can be afterwards.
"""

import keyword
import re
from collections.abc import Callable
from dataclasses import dataclass

from desktop_app.core.student_code import Fix, Problem
from desktop_app.core.translation import later, tr
from desktop_app.diagnosis.listing import Edit, Listing, Statement, parse

_MOST_MENDED = 60
_HEADER = r"(?:if|elif|else|for|while|def|class|try|except|finally|with)\b"
_CHANGE = later("Change it to {new}")
_SPELLING = later("Python does not understand {old}. Write {new} instead.")
_SIGNS = {"===": "==", "!==": "!=", "=<": "<=", "=>": ">=", "<>": "!=", "=!": "!=", "=/=": "!="}
_WORDS = {"&&": "and", "||": "or", "!": "not"}


@dataclass(frozen=True, slots=True)
class Typo:
    """In a statement's code, the pattern's group `old` should be `new`."""

    pattern: str
    new: str | Callable[[re.Match[str]], str]
    message: str = _SPELLING
    label: str = _CHANGE

    def edits(self, listing: Listing) -> list[Edit]:
        edits = [
            (*found.span("old"), self.new if isinstance(self.new, str) else self.new(found))
            for found in re.finditer(self.pattern, listing.code, re.DOTALL)
        ]
        return [edit for edit in edits if listing.code[edit[0] : edit[1]] != edit[2]]


def _small_keyword(found: re.Match[str]) -> str:
    return found[0].lower() if keyword.iskeyword(found[0].lower()) else found[0]


def _word_for_sign(found: re.Match[str]) -> str:
    before = found.string[found.start() - 1 : found.start()]
    after = found.string[found.end() : found.end() + 1]
    return " " * (before not in " ([&|") + _WORDS[found[0]] + " " * (after != " ")


def _comparison(found: re.Match[str]) -> str:
    """== in a condition, except for a named argument or a statement after the colon."""
    before = found.string[: found.start()]
    for _ in range(5):
        before = re.sub(r"\([^()]*\)|\[[^][]*\]", "_", before)
    in_condition = re.match(r"(if|elif|while|return|assert)\b *[^: ][^:]*$", before)
    called = re.search(r"(\w+)\([^(]*$", before)
    return "==" if in_condition and (not called or keyword.iskeyword(called[1])) else "="


_TYPOS = (
    Typo(
        r"(?<![\w.])(?P<old>[A-Z][A-Za-z]{1,7})\b(?! *=[^=])",
        _small_keyword,
        later("Python's own words are in small letters. Write {new}, not {old}."),
    ),
    Typo(r"^(?P<old>else +if|elseif|elsif|elf|else(?= +(?!if\b)[^: ].*:$))\b", "elif"),
    Typo(
        r"^(?P<old>elif) *:$",
        "else",
        later("elif needs something to test. Add a test, or write else."),
    ),
    Typo(r"^(?P<old>function|func|define|fn) +\w+ *\(", "def"),
    Typo(
        r"(?P<old>===|!==|=/=|=<|=>|<>|=!(?= ))",
        lambda found: _SIGNS[found[0]],
    ),
    Typo(
        r"(?P<old>[-+*<>=!] +=)(?!=)",
        lambda found: found[0].replace(" ", ""),
        later("{new} is one sign. Take out the space in the middle."),
    ),
    Typo(r"(?P<old>&&|\|\||!(?!=))", _word_for_sign),
    Typo(
        r"^[\w.\[\]'\x01-]+?(?P<old> *(?:\+\+|--));?$",
        lambda found: f" {found['old'][-1]}= 1",
    ),
    Typo(
        r"(?<![-+*/%<>=!:])(?P<old>=)(?![=<>])",
        _comparison,
        later("One = stores a value, but here you are comparing. Use == to compare."),
    ),
    Typo(
        r"^(?P<old>(?:var|let|const|int|float|bool|string|String) +)(?=\w+ *=)",
        "",
        later("Python does not need {old} before a new name. Take it out."),
        later("Take it out"),
    ),
    Typo(
        r"^return(?P<old> *[=:] *)(?=[^= ])",
        " ",
        later("return needs no {old} after it. Take it out."),
        later("Take it out"),
    ),
    Typo(
        r"^(?P<old>import +(\w+(?:, *\w+)*) +from +(\w+))$",
        lambda found: f"from {found[3]} import {found[2]}",
        later("This import is the wrong way round. Write {new}."),
    ),
    Typo(
        r"(?<![\w.])(?P<old>0+[1-9]\d*)\b(?!\.)",
        lambda found: found[0].lstrip("0"),
        later("A whole number cannot start with 0. Write {new}."),
    ),
    Typo(
        r"^(?P<old>def(?!ault)|elif)(?=\w.*:$)",
        "{} ",
        later("{old} needs a space after it. Add one."),
        later("Add the space"),
    ),
    Typo(
        rf"^(?!{_HEADER}|print\b)(?P<old>)\w+\((?:\w+(?:, *\w+)+)\):$",
        "def ",
        later("A new function starts with def. Put def before its name."),
        later("Add def"),
    ),
    Typo(
        rf"^{_HEADER}.*?(?P<old> *;| +then:?| +do:?)$",
        ":",
        later("This line must end with a colon (:). Put one in place of {old}."),
    ),
    Typo(
        rf"^{_HEADER}.*(?<![:;])(?P<old>)$",
        ":",
        later("This line needs a colon (:) at the end. Add one."),
        later("Add the colon"),
    ),
    Typo(
        r"^(?:return\b|print\b|[\w.]+ *[-+]?=(?!=)).*(?P<old>:)$",
        "",
        later("This line should not end with a colon (:). Take it out."),
        later("Take it out"),
    ),
    Typo(
        r"(?:^|: *)print(?P<old> +[^ (=].*|'.*)$",
        "({})",
        later("print needs brackets around what it prints. Write print('hello')."),
        later("Add the brackets"),
    ),
    Typo(
        r"(?:^|(?<=[:;] )|(?<=\S  ))(?P<old>//)",
        "#",
        later("A comment in Python starts with #. Write # instead of //."),
    ),
)


def find_typo(listing: Listing, statement: Statement) -> Problem | None:
    """The typo in this statement, with a fix for every statement that has the same one."""
    text = listing.text[statement.start : statement.end]
    if reads_alone(text):
        return None
    typos = _typos_in(text)
    if not typos:
        return None
    start, end, new = typos[0].edits(Listing(text))[0]
    words = {"old": text[start:end].strip(), "new": new.strip()}
    label = tr(typos[0].label).format(**words) if len(typos) == 1 else tr("Mend this line")
    fix = Fix(label, listing.edited(_everywhere(listing, statement, typos)))
    # Something that is missing is shown by underlining its neighbour.
    start, end = (start, end) if start < end else (max(0, start - 1), max(1, start))
    span = (statement.start + start, statement.start + end)
    return listing.problem(tr(typos[0].message).format(**words), span, fix)


def reads_alone(statement: str) -> bool:
    """Whether Python can read this statement, given the neighbours that it needs."""
    code = Listing(statement).code.rstrip()
    before = after = ""
    if re.match(r"(elif|else)\b", code):
        before = "if 1: pass\n"
    elif re.match(r"(except|finally)\b", code):
        before = "try: pass\n"
    elif re.match(r"try\b", code):
        after = "\nfinally: pass"
    elif re.match(r"case\b.*:$", code):
        before = "match 1:\n "
    elif code.startswith("@"):
        after = "\ndef f(): pass"
    body = "\n  case 1: pass" if re.match(r"match\b", code) else "\n  pass"
    return parse(before + statement + (body if code.endswith(":") else "") + after) is not None


def _typos_in(text: str) -> list[Typo]:
    """The one typo that explains the statement or, failing that, the several."""
    for each in _TYPOS:
        mended = _mended(text, [each])
        if mended != text and reads_alone(mended):
            return [each]
    several = []
    for each in _TYPOS:
        mended = _mended(text, [each])
        if mended != text:
            several.append(each)
            text = mended
            if reads_alone(text):
                return several
    return []


def _mended(text: str, typos: list[Typo]) -> str:
    """`{}` in a typo's new text stands for the old."""
    for each in typos:
        listing = Listing(text)
        text = listing.edited(
            (start, end, new.replace("{}", text[start:end].strip()))
            for start, end, new in each.edits(listing)
        )
    return text


def _everywhere(listing: Listing, first: Statement, typos: list[Typo]) -> list[Edit]:
    edits: list[Edit] = []
    for statement in listing.statements[listing.statements.index(first) :]:
        text = listing.text[statement.start : statement.end]
        suspect = any(re.search(each.pattern, statement.code, re.DOTALL) for each in typos)
        mended = _mended(text, typos) if suspect else text
        if mended != text and not reads_alone(text) and reads_alone(mended):
            edits.append((statement.start, statement.end, mended))
        if len(edits) == _MOST_MENDED:
            break
    return edits
