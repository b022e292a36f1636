"""Every game that Outwit offers, with the players that suit it."""

from desktop_app.catalogue.bagh_chal import BAGH_CHAL
from desktop_app.catalogue.blackjack import BLACKJACK
from desktop_app.catalogue.connect_four import CONNECT_FOUR
from desktop_app.catalogue.dilemma import DILEMMA
from desktop_app.catalogue.entry import BuiltIn, Entry, NotOffered
from desktop_app.catalogue.kuhn import KUHN
from desktop_app.catalogue.monty_hall import MONTY_HALL
from desktop_app.catalogue.nil import NIL
from desktop_app.catalogue.nim import NIM
from desktop_app.catalogue.pennies import PENNIES
from desktop_app.catalogue.pig import PIG
from desktop_app.catalogue.rps import RPS
from desktop_app.catalogue.tic_tac_toe import TIC_TAC_TOE
from desktop_app.catalogue.trees import TREES
from desktop_app.words import tr

__all__ = ["GAMES", "PENNIES", "RPS", "TIC_TAC_TOE", "BuiltIn", "Entry", "NotOffered", "find"]

GAMES = {
    entry.id: entry
    for entry in (
        RPS,
        PENNIES,
        TIC_TAC_TOE,
        CONNECT_FOUR,
        NIM,
        BAGH_CHAL,
        TREES,
        PIG,
        BLACKJACK,
        DILEMMA,
        MONTY_HALL,
        NIL,
        KUHN,
    )
}


def find(game: str) -> Entry:
    if game not in GAMES:
        message = tr("There is no game called {game!r}. The games are: {games}.")
        raise NotOffered(message.format(game=game, games=", ".join(GAMES)))
    return GAMES[game]
