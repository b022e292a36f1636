"""Work for the tests of saving to do."""

from dataclasses import replace

from desktop_app.games.dilemma.ready_tables import READY, ready_table
from desktop_app.workspace import stored
from tests.paths import ROOT

NETWORK = stored.read(ROOT / "tests" / "samples/network-1/networks/tic-tac-toe.json")


def table_called(title):
    return replace(ready_table(next(iter(READY))), title=title)


def finished_training(games):
    """A training that ends at once, and can be told from others by its number of games."""
    news = NETWORK | {"curve": [[games, 0, 0, 0]], "done": 1.0}
    yield news
    return news
