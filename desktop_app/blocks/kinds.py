"""Every kind of block. The ids are stored in students' files, so they never change."""

from dataclasses import dataclass
from typing import Literal

from desktop_app.core.translation import later

Shape = Literal["statement", "ending", "value", "question"]  # Nothing can follow an ending.
Group = Literal["talk", "control", "compare", "maths", "variables", "lists", "game"]


@dataclass(frozen=True, slots=True)
class Slot:
    # "value" is typed in, or holds a value block. "question" holds a question block.
    # "variable" is picked from the program's variables, and "choice" from `choices`.
    takes: Literal["value", "question", "variable", "choice"]
    usual: str = ""
    choices: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Kind:
    id: str
    group: Group
    shape: Shape
    words: str  # With {0}, {1} and so on where the slots go.
    slots: tuple[Slot, ...] = ()
    bodies: tuple[str, ...] = ()  # The words before each body; "" for the first.
    bot: bool | None = None  # True: only for bots. False: never for bots.


def _value(usual: str = "") -> Slot:
    return Slot("value", usual)


def _choice(*choices: str) -> Slot:
    return Slot("choice", choices[0], choices)


_QUESTION, _VARIABLE = Slot("question"), Slot("variable")

_ALL = (
    Kind("ask", "talk", "statement", later("ask {0} into {1}"), (_value(), _VARIABLE), bot=False),
    Kind("say", "talk", "statement", later("say {0}"), (_value(),)),
    Kind("join", "talk", "value", later("join {0} {1}"), (_value(), _value())),
    Kind("if", "control", "statement", later("if {0}"), (_QUESTION,), ("",)),
    Kind("if-else", "control", "statement", later("if {0}"), (_QUESTION,), ("", later("else"))),
    Kind("repeat", "control", "statement", later("repeat {0} times"), (_value("10"),), ("",)),
    Kind("until", "control", "statement", later("repeat until {0}"), (_QUESTION,), ("",)),
    Kind(
        "compare",
        "compare",
        "question",
        "{0} {1} {2}",
        (_value(), _choice("=", "≠", "<", ">", "≤", "≥"), _value()),
    ),
    Kind("and", "compare", "question", later("{0} and {1}"), (_QUESTION, _QUESTION)),
    Kind("or", "compare", "question", later("{0} or {1}"), (_QUESTION, _QUESTION)),
    Kind("not", "compare", "question", later("not {0}"), (_QUESTION,)),
    Kind(
        "arithmetic",
        "maths",
        "value",
        "{0} {1} {2}",
        (_value(), _choice("+", "−", "×", "÷", "mod"), _value()),
    ),
    Kind("random", "maths", "value", later("pick random {0} to {1}"), (_value("1"), _value("3"))),
    Kind("set", "variables", "statement", later("set {0} to {1}"), (_VARIABLE, _value("0"))),
    Kind("change", "variables", "statement", later("change {0} by {1}"), (_VARIABLE, _value("1"))),
    Kind("variable", "variables", "value", "{0}", (_VARIABLE,)),
    Kind("list", "lists", "value", later("list {0}"), (_value("R, P, S"),)),
    Kind("length", "lists", "value", later("length of {0}"), (_value(),)),
    Kind("item", "lists", "value", later("item {0} of {1}"), (_value("1"), _value())),
    Kind("pick", "lists", "value", later("pick at random from {0}"), (_value("R, P, S"),)),
    Kind("play", "game", "ending", later("play {0}"), (_value("R"),), bot=True),
    Kind("their-last", "game", "value", later("their last move"), bot=True),
    Kind("my-last", "game", "value", later("my last move"), bot=True),
    Kind("count", "game", "value", later("how often they played {0}"), (_value("R"),), bot=True),
    Kind("beat", "game", "value", later("what beats {0}"), (_value("R"),), bot=True),
    Kind("round", "game", "value", later("round number"), bot=True),
    Kind("theirs", "game", "value", later("their moves"), bot=True),
    Kind("mine", "game", "value", later("my moves"), bot=True),
)
KINDS = {kind.id: kind for kind in _ALL}
