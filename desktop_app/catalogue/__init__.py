"""Every game that Outwit offers, with the players that suit it."""

from importlib import import_module

from desktop_app.catalogue.connect_four import CONNECT_FOUR
from desktop_app.catalogue.entry import BuiltIn, Entry, NotOffered
from desktop_app.catalogue.pennies import PENNIES
from desktop_app.catalogue.rps import RPS
from desktop_app.catalogue.tic_tac_toe import TIC_TAC_TOE
from desktop_app.covers import COVERS
from desktop_app.words import tr

__all__ = [
    "CONNECT_FOUR",
    "GAMES",
    "PENNIES",
    "RPS",
    "TIC_TAC_TOE",
    "BuiltIn",
    "Entry",
    "NotOffered",
    "find",
]


def _entry(game: str) -> Entry:
    name = game.replace("-", "_")
    entry: Entry = getattr(import_module(f"{__name__}.{name}"), name.upper())
    return entry


GAMES = {game: _entry(game) for game in COVERS}


def find(game: str) -> Entry:
    if game not in GAMES:
        message = tr("There is no game called {game!r}. The games are: {games}.")
        raise NotOffered(message.format(game=game, games=", ".join(GAMES)))
    return GAMES[game]
