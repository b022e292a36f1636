"""Kuhn poker."""

from desktop_app.catalogue.entry import RANDOM, Entry
from desktop_app.catalogue.fair_players import fair_players
from desktop_app.games import kuhn
from desktop_app.runner.terms import Signature
from desktop_app.words import later

KUHN = Entry(
    id="kuhn",
    game=kuhn.GAME,
    all_moves=kuhn.MOVES,
    players=(*fair_players(kuhn.GAME), RANDOM),
    board="kuhn",
    panel="kuhn",
    signature=Signature(("card", "actions"), later("'pass' or 'bet'")),
    modules=(),
    arguments=kuhn.arguments,
    listener=lambda: kuhn.turn_from,
    can_be_rigged=True,
    scoring=later("in chips"),
    luck=(9 / 16, 7 / 16),
    sides=(later("First"), later("Second")),
    usual_length=100,
    best="cfr",
    mean_score=True,
    best_score=-1 / 18,
    pace=0.6,
    labs={"regret": later("Train CFR"), "exploit": later("Beat my bot"), "audit": later("Audit")},
)
