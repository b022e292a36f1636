"""Bagh-Chal."""

from dataclasses import replace

from desktop_app.catalogue import searches
from desktop_app.catalogue.entry import RANDOM, BuiltIn, Entry, lazily
from desktop_app.games import bagh_chal
from desktop_app.players.rules import read_order
from desktop_app.runner.terms import Signature
from desktop_app.words import later

BAGH_CHAL = Entry(
    id="bagh-chal",
    game=bagh_chal.GAME,
    all_moves=bagh_chal.ALL_MOVES,
    players=(
        BuiltIn(
            "rules",
            later("Rules"),
            later("As goats, plays the first rule that fits. As tigers, jumps whenever it can."),
            lazily("bagh_chal.rules", "Rules"),
            settings={"order": read_order},
        ),
        searches.alpha_beta("bagh_chal.alpha_beta", "AlphaBeta"),
        replace(searches.mcts(bagh_chal.GAME), make=lazily("bagh_chal.mcts", "Mcts")),
        RANDOM,
    ),
    board="bagh_chal",
    panel="bagh_chal",
    signature=Signature(
        ("board", "side", "goats_in_hand", "moves"),
        later("one of the (start, end) pairs in moves"),
        objection=bagh_chal.objection,
    ),
    modules=(),
    arguments=bagh_chal.arguments,
    listener=lambda: bagh_chal.turn_from,
    sides=(later("Goats"), later("Tigers")),
    student_seat=bagh_chal.TIGERS,  # The easier side to learn.
    position=bagh_chal.position,
    house=("random", "rules:order=2,8"),
    usual_length=3,
    pace=0.6,
    luck=(0.016, 0.982),  # Too many games to count: from 100,000 random ones, to within 0.001.
)
