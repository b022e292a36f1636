"""Nil."""

from desktop_app.catalogue.entry import RANDOM, Entry
from desktop_app.catalogue.fair_players import fair_players
from desktop_app.games import nil
from desktop_app.runner.terms import Signature
from desktop_app.words import later

NIL = Entry(
    id="nil",
    game=nil.GAME,
    all_moves=nil.MOVES,
    players=(*fair_players(nil.GAME), RANDOM),
    board="nil",
    panel="nil",
    signature=Signature(("seat",), later("'top' or 'bottom'")),
    modules=(),
    arguments=nil.arguments,
    listener=lambda: nil.turn_from,
    can_be_rigged=True,
    luck=(1 / 2, 1 / 2),
    sides=(later("First"), later("Second")),
    usual_length=100,
    best="cfr",
    labs={
        "detective": later("Detective"),
        "audit": later("Audit"),
        "regret": later("Train CFR"),
        "exploit": later("Beat my bot"),
    },
)
