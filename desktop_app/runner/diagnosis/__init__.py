"""Faults in a student's code, put into words that a child can act on."""

from collections.abc import Sequence

from desktop_app.runner.faults import Fault, Raised
from desktop_app.runner.terms import Problem, Signature, Source
from desktop_app.words import tr


def diagnose(
    fault: Fault,
    source: Source,
    signature: Signature | None,
    arguments: Sequence[object] = (),
    printed: Sequence[str] = (),
) -> Problem:
    """What to tell the student about a fault."""
    python = f"{fault.kind}: {fault.text}" if isinstance(fault, Raised) else repr(fault)
    return doubt(source.text) or Problem(
        tr("Your code stopped here."), getattr(fault, "line", None), python=python
    )


def hints(text: str, signature: Signature | None = None) -> list[Problem]:
    """What is wrong with the text as it stands, most serious first."""
    problem = doubt(text)
    return [problem] if problem else []


def doubt(text: str) -> Problem | None:
    """A reason to be sure that this text will fail, if there is one."""
    try:
        compile(text, "<student>", "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line = getattr(error, "lineno", None)
        return Problem(tr("Python cannot read this line."), line, python=str(error))
    return None
