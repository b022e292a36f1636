"""Matching pennies."""

from desktop_app.catalogue.entry import RANDOM, BuiltIn, Entry, lazily
from desktop_app.catalogue.fair_players import fair_players
from desktop_app.games import pennies, repeated
from desktop_app.players import pennies as players
from desktop_app.runner.terms import Signature
from desktop_app.words import later

PENNIES = Entry(
    id="pennies",
    game=pennies.GAME,
    all_moves=pennies.MOVES,
    players=(
        BuiltIn(
            "shannon",
            later("Shannon"),
            later("Claude Shannon's machine of 1953. It remembers when you stay or change."),
            lazily("pennies_machines", "Shannon"),
            reads=True,
        ),
        BuiltIn(
            "seer",
            later("SEER"),
            later("David Hagelbarger's machine. It remembers when staying or changing paid."),
            lazily("pennies_machines", "Seer"),
            reads=True,
        ),
        BuiltIn(
            "predictor",
            later("Predictor"),
            later("Learns what you play after each move."),
            players.PenniesPredictor,
            reads=True,
        ),
        RANDOM,
        BuiltIn(
            "always-heads",
            later("Always heads"),
            later("Heads, heads, heads."),
            lambda: players.always_heads,
        ),
        BuiltIn(
            "mostly-tails",
            later("Mostly tails"),
            later("Tosses a bent coin."),
            lambda: players.mostly_tails,
        ),
        BuiltIn(
            "in-turn",
            later("In turn"),
            later("Heads, tails, heads, tails."),
            lambda: players.in_turn,
        ),
        BuiltIn(
            "win-stay-lose-shift",
            later("Win stay, lose shift"),
            later("Keeps a move that won, and drops one that lost."),
            lambda: players.win_stay_lose_shift,
        ),
        *fair_players(pennies.GAME),
    ),
    board="pennies",
    panel="pennies",
    signature=Signature(("theirs", "mine"), later("'H' or 'T'")),
    modules=(),
    arguments=pennies.arguments,
    listener=lambda: repeated.Listener(pennies.GAME),
    luck=(1 / 2, 1 / 2),
    sides=(later("Matcher"), later("Dodger")),
    student_seat=1,
    house=("always-heads", "mostly-tails", "in-turn", "win-stay-lose-shift"),
    usual_length=200,
    labs={"randomness": later("How random am I?"), "audit": later("Audit")},
    can_be_rigged=True,
)
