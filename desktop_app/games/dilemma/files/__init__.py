"""Payoff tables as people type, paste and keep them: CSV, Python lists and Gambit's .nfg."""

from desktop_app.games.dilemma.files.answers import (
    UNANSWERED,
    AmbiguousTable,
    Answers,
    PossibleAnswer,
    Reading,
)
from desktop_app.games.dilemma.files.cells import read_cell
from desktop_app.games.dilemma.files.errors import TableError
from desktop_app.games.dilemma.files.nfg import to_nfg
from desktop_app.games.dilemma.files.numbers import read_number
from desktop_app.games.dilemma.files.python_lists import is_python
from desktop_app.games.dilemma.files.reading import read_pasted, read_table
from desktop_app.games.dilemma.files.saved_sheet import to_csv

__all__ = [
    "UNANSWERED",
    "AmbiguousTable",
    "Answers",
    "PossibleAnswer",
    "Reading",
    "TableError",
    "is_python",
    "read_cell",
    "read_number",
    "read_pasted",
    "read_table",
    "to_csv",
    "to_nfg",
]
