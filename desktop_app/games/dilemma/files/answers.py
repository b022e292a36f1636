"""What a person can tell the reader about a table, and what the reader tells them."""

from collections.abc import Sequence
from typing import NamedTuple

from desktop_app.core.payoff_table import PayoffTable
from desktop_app.core.translation import later, tr
from desktop_app.games.dilemma.files.errors import TableError, short


class Answers(NamedTuple):
    """Each is one of its `CHOICES`, or empty to let the table decide."""

    commas: str = ""
    points: str = ""
    slashes: str = ""
    spaces: str = ""
    lists: str = ""
    summaries: str = ""


UNANSWERED = Answers()
_PAIRS, _DECIMALS, _THOUSANDS = (
    later("Two payoffs"),
    later("One decimal number"),
    later("Thousands"),
)
CHOICES = {
    "commas": {"pairs": _PAIRS, "decimals": _DECIMALS, "thousands": _THOUSANDS},
    "points": {"thousands": _THOUSANDS, "decimals": _DECIMALS},
    "slashes": {"pairs": _PAIRS, "fractions": later("One fraction")},
    "spaces": {"pairs": _PAIRS, "thousands": _THOUSANDS},
    "lists": {"pairs": _PAIRS, "matrices": later("Two matrices")},
    "summaries": {
        "leave-out": later("Leave out"),
        "keep": later("Keep in the game"),
        "keep-all": later("Keep every row and column"),
    },
}
_QUESTIONS = {
    "commas": later("What do the commas mean?"),
    "points": later("What do the points mean?"),
    "slashes": later("What do the slashes mean?"),
    "spaces": later("What do the spaces mean?"),
    "summaries": later("Is all of this part of the game?"),
}


class PossibleAnswer(NamedTuple):
    """One answer, as a flag or a button."""

    topic: str
    value: str

    @property
    def flag(self) -> str:
        return f"--{self.topic} {self.value}"

    @property
    def label(self) -> str:
        return tr(CHOICES[self.topic][self.value])

    def added_to(self, answers: Answers) -> Answers:
        return answers._replace(**{self.topic: self.value})


class AmbiguousTable(TableError):
    """The table can be read in more than one way. Read it again with one of `choices`."""

    def __init__(self, cause: str, topic: str, values: Sequence[str]) -> None:
        super().__init__(cause)
        self.headline = tr(_QUESTIONS[topic])
        self.choices = [PossibleAnswer(topic, value) for value in values]


class OmittedLine(NamedTuple):
    kind: str  # "row", "column" or "text".
    name: str
    message: str


class ReadingNote(NamedTuple):
    """How something was read, and the answer that would read it the other way."""

    message: str
    otherwise: PossibleAnswer | None = None


class Reading(NamedTuple):
    """A table as it was understood."""

    table: PayoffTable
    left_out: Sequence[OmittedLine] = ()
    notes: Sequence[ReadingNote] = ()


def text_left_out(text: str, line: int) -> OmittedLine:
    return OmittedLine("text", text, tr("Left out line {0}: “{1}”.").format(line, short(text)))
