"""Work for the tests of saving to do."""

from dataclasses import replace
from pathlib import Path

from desktop_app.classroom import stored
from desktop_app.games.ready_tables import READY, ready_table

NETWORK = stored.read(Path(__file__).parents[1] / "samples/network-1/networks/tic-tac-toe.json")


def table_called(title):
    return replace(ready_table(next(iter(READY))), title=title)


def finished_training(games):
    """A training that ends at once, and can be told from others by its number of games."""
    news = NETWORK | {"curve": [[games, 0, 0, 0]], "done": 1.0}
    yield news
    return news
