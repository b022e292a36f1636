"""How the tables that a student has put by are stored."""

from pathlib import Path

from desktop_app.core.translation import later
from desktop_app.workspace.stored import Data
from desktop_app.workspace.stored_files import GameFiles, MergedFile, typed

TABLES = "earlier-tables"
MOST_TABLES = 20


class Tables(MergedFile):
    """A change is more `tables`, which go in front."""

    def changed(self, data: Data, change: Data) -> Data:
        new, old = (typed(each, "tables", list) for each in (change, data))
        return data | {"tables": [*new, *(each for each in old if each not in new)][:MOST_TABLES]}

    def combine(self, unsaved: Data, newer: Data) -> Data:
        return self.changed(unsaved, newer)

    def _take_in_beside(self, root: Path, data: Data, content: bytes) -> None:
        self.write(root, data)


STORED = {TABLES: GameFiles(Tables, later("payoff tables"), later("payoff tables"))}
