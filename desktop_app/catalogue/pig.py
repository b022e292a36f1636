"""Pig."""

from desktop_app.catalogue.entry import RANDOM, BuiltIn, Entry, lazily, whole_number
from desktop_app.games import pig
from desktop_app.runner.terms import Signature
from desktop_app.words import later

PIG = Entry(
    id="pig",
    game=pig.GAME,
    all_moves=pig.MOVES,
    players=(
        BuiltIn(
            "hold-at-20",
            later("Hold at 20"),
            later("Rolls until its turn total is 20 or more."),
            lazily("pig", "HoldAt"),
            settings={"target": whole_number(1, pig.GOAL)},
        ),
        BuiltIn(
            "expectiminimax",
            later("Expectiminimax"),
            later("Looks a few moves ahead, and averages over the die."),
            lazily("pig_search", "Lookahead"),
            settings={"depth": whole_number(1, 8)},
        ),
        BuiltIn(
            "optimal",
            later("Optimal"),
            later("Knows its chance of winning from every position."),
            lazily("pig_optimal", "Optimal"),
        ),
        RANDOM,
    ),
    board="pig",
    panel="pig",
    signature=Signature(("mine", "theirs", "turn_total"), later("'roll' or 'hold'")),
    modules=(),
    arguments=pig.arguments,
    listener=lambda: pig.turn_from,
    luck=(0.5306, 0.4694),  # From the odds on how many turns a random player needs.
    house=("random", "hold-at-20"),
    usual_length=12,
    labs={"trial": later("10,000 games")},
    best="optimal",
    pace=0.8,
)
