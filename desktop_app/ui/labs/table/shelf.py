"""Tables that the student made, and then replaced with another."""

from contextlib import suppress

from desktop_app.games.payoff_table import PayoffTable, from_data, to_data
from desktop_app.games.ready_tables import READY, ready_table
from desktop_app.ui.labs.table.edits import blank
from desktop_app.ui.storage import Storage

FILE, MOST = "earlier-tables", 20


class Shelf:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._own: list[PayoffTable] = []

    def tables(self) -> list[PayoffTable]:
        """Newest first, with any that another window has put by."""
        data = self._storage.workspace.read_json(FILE) if self._storage.answering else None
        stored, tables = (data or {}).get("tables"), list(self._own)
        for each in stored if isinstance(stored, list) else ():
            with suppress(ValueError):
                if (table := from_data(each)) not in tables:
                    tables.append(table)
        return tables[:MOST]

    def keep(self, table: PayoffTable) -> bool:
        """False for a table that can be had from the menu anyway."""
        if table == blank() or table in map(ready_table, READY):
            return False
        self._own = [table, *(each for each in self.tables() if each != table)][:MOST]
        self._storage.save_json(FILE, {"tables": [to_data(each) for each in self._own]})
        return True
