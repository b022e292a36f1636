"""Monty Hall."""

from desktop_app.catalogue.entry import RANDOM, BuiltIn, Entry, lazily
from desktop_app.catalogue.fair_players import fair_players
from desktop_app.games import monty_hall
from desktop_app.runner.terms import Signature
from desktop_app.words import later

MONTY_HALL = Entry(
    id="monty-hall",
    game=monty_hall.GAME,
    all_moves=monty_hall.DOORS,
    players=(
        BuiltIn(
            "switch", later("Switch"), later("Always changes door."), lazily("monty_hall", "Switch")
        ),
        BuiltIn(
            "stay",
            later("Stay"),
            later("Always keeps its first door."),
            lazily("monty_hall", "Stay"),
        ),
        *fair_players(monty_hall.GAME),
        RANDOM,
    ),
    board="monty_hall",
    panel="monty_hall",
    signature=Signature(
        ("first", "opened"),
        later("the number of a closed door, 0 to 2"),
        objection=monty_hall.objection,
    ),
    modules=(),
    arguments=monty_hall.arguments,
    listener=lambda: monty_hall.turn_from,
    can_be_rigged=True,
    scoring=later("the car is 1, a goat 0"),
    luck=(1 / 2,),
    rival=later("The goat"),
    house=("stay", "random"),
    usual_length=2000,
    best="switch",
    best_score=2 / 3,
    pace=0.7,
    labs={
        "monty-trial": later("10,000 games"),
        "audit": later("Audit"),
        "detective": later("Detective"),
    },
)
