"""Blackjack."""

from dataclasses import replace

from desktop_app.catalogue.entry import RANDOM, BuiltIn, Entry, lazily, whole_number
from desktop_app.games import blackjack
from desktop_app.runner.terms import Signature
from desktop_app.words import later, tr


def vary(deck: object) -> Entry:
    if deck == "infinite":
        return BLACKJACK
    if deck == "one deck":
        return _ONE_DECK
    message = tr("Blackjack has no deck called {deck!r}. Its decks are 'infinite' and 'one deck'.")
    raise ValueError(message.format(deck=deck))


BLACKJACK = Entry(
    id="blackjack",
    game=blackjack.GAME,
    all_moves=blackjack.MOVES,
    players=(
        BuiltIn(
            "exact",
            later("Exact"),
            later("Averages over every card that can still come."),
            lazily("blackjack", "Exact"),
        ),
        BuiltIn(
            "sampler",
            later("Sampler"),
            later("Tries each move on many shuffled decks."),
            lazily("blackjack", "Sampler"),
            settings={"samples": whole_number(1, 100_000)},
        ),
        BuiltIn(
            "determinizer",
            later("Determinizer"),
            later("Pretends to know the order of the deck, and so is too hopeful."),
            lazily("blackjack", "Determinizer"),
            settings={"samples": whole_number(1, 100_000)},
        ),
        BuiltIn(
            "stand-at-17",
            later("Stand at 17"),
            later("Copies the dealer: hits until it has 17."),
            lazily("blackjack_habits", "StandAt", 17),
        ),
        BuiltIn(
            "stand-at-20",
            later("Stand at 20"),
            later("Greedy: hits until it has 20."),
            lazily("blackjack_habits", "StandAt", 20),
        ),
        RANDOM,
    ),
    board="blackjack",
    panel="blackjack",
    signature=Signature(("cards", "dealer_card"), later("'hit' or 'stand'")),
    modules=(),
    arguments=blackjack.arguments,
    listener=lambda: blackjack.turn_from,
    luck=(0.2976,),
    house=("random", "stand-at-20", "stand-at-17"),
    usual_length=2000,
    labs={"trial": later("10,000 games")},
    best="exact",
    best_score=-0.046756,  # The exact values of all deals, averaged: too slow for start-up.
    pace=0.7,
    rival=later("The dealer"),
    vary=vary,
)
_ONE_DECK = replace(BLACKJACK, game=blackjack.ONE_DECK, variant="one deck", best_score=None)
