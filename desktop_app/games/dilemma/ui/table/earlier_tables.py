"""Tables that the student made, and then replaced with another."""

from contextlib import suppress

from desktop_app.core.payoff_table import PayoffTable, from_data, to_data
from desktop_app.games.dilemma.ready_tables import READY, ready_table
from desktop_app.games.dilemma.stored_files import MOST_TABLES, TABLES
from desktop_app.games.dilemma.ui.table.edits import blank
from desktop_app.ui.storage import Storage


class EarlierTables:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def tables(self) -> list[PayoffTable]:
        """Newest first, with any that another window has put by."""
        stored = (self._storage.load_json(TABLES) or {}).get("tables")
        tables: list[PayoffTable] = []
        for each in stored if isinstance(stored, list) else ():
            with suppress(ValueError):
                if (table := from_data(each)) not in tables:
                    tables.append(table)
        return tables[:MOST_TABLES]

    def keep(self, table: PayoffTable) -> bool:
        """False for a table that can be had from the menu anyway."""
        if table == blank() or table in map(ready_table, READY):
            return False
        self._storage.save_json(TABLES, {"tables": [to_data(table)]})
        return True
