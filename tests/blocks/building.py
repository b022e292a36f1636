"""Short ways to write programs, and to run them as blocks and as Python."""

import builtins
import random

from desktop_app.blocks.faults import BlocksError
from desktop_app.blocks.model import Block, Program
from desktop_app.blocks.python import to_python
from desktop_app.blocks.stepper import Ask, PlayMove, Say, steps
from desktop_app.student_lib import rps


def block(kind, *parts):
    """A list among the parts is a body."""
    slots = tuple(part for part in parts if not isinstance(part, list))
    return Block(kind, slots, tuple(tuple(part) for part in parts if isinstance(part, list)))


def var(name):
    return block("variable", name)


def program(*script, bot=False):
    return Program(script, bot=bot)


def talk(events, answers, heard):
    """Drive the stepper, adding to `heard`. Gives a bot's move."""
    reply = None
    while True:
        try:
            event, reply = events.send(reply), None
        except StopIteration:
            return None
        if isinstance(event, Ask):
            heard.append(("ask", event.question.rstrip()))
            reply = next(answers)
        elif isinstance(event, Say):
            heard.append(("say", event.text))
        elif isinstance(event, PlayMove):
            return event.move


def said(made, *answers):
    heard = []
    talk(steps(made), iter(answers), heard)
    return [text for what, text in heard if what == "say"]


def as_blocks(made, answers, theirs):
    """All that was heard and played, then the state of `random` and any fault."""
    heard, mine, variables, fault = [], [], {}, None
    try:
        for number in range(len(theirs) + 1 if made.bot else 1):
            mine.append(talk(steps(made, theirs[:number], mine, variables), answers, heard))
    except BlocksError as error:
        fault = error
    return heard, mine, random.getstate(), fault


def as_python(made, answers, theirs):
    """As `as_blocks`. The fault is an exception."""
    heard, mine, fault = [], [], None

    def ask(question=""):
        heard.append(("ask", question.rstrip()))
        return next(answers)

    names = {
        "__builtins__": vars(builtins)
        | {
            "input": ask,
            "print": lambda value: heard.append(("say", str(value))),
            "__import__": lambda name, *_: {"rps": rps, "random": random}[name],
        }
    }
    try:
        exec(compile(to_python(made).text, "<blocks>", "exec"), names)
        if not made.bot:
            mine.append(None)
        for number in range(len(theirs) + 1 if made.bot else 0):
            if (move := names["choose_move"](list(theirs[:number]), list(mine))) is None:
                raise LookupError("no move")
            mine.append(move)
    except (ValueError, LookupError, ZeroDivisionError) as error:
        fault = error
    return heard, mine, random.getstate(), fault
