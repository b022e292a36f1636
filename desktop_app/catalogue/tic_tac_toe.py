"""Tic-tac-toe."""

from functools import partial

from desktop_app.catalogue import searches
from desktop_app.catalogue.entry import RANDOM, BuiltIn, Entry, on_or_off
from desktop_app.games import tic_tac_toe
from desktop_app.players.menace import Menace
from desktop_app.players.minimax import MinimaxPlayer
from desktop_app.players.rules import EightRulesPlayer, read_order
from desktop_app.runner.terms import Signature
from desktop_app.words import later

TIC_TAC_TOE = Entry(
    id="tic-tac-toe",
    game=tic_tac_toe.GAME,
    all_moves=range(9),
    players=(
        BuiltIn(
            "rules",
            later("Rules"),
            later("Plays the first of eight rules that fits."),
            EightRulesPlayer,
            settings={"order": read_order},
        ),
        BuiltIn(
            "minimax",
            later("Minimax"),
            later("Looks ahead to the end of every game."),
            partial(MinimaxPlayer, tic_tac_toe.GAME),
            settings={"pruning": on_or_off},
        ),
        BuiltIn("menace", later("MENACE"), later("Matchboxes that learn from each game."), Menace),
        searches.alpha_beta("alpha_beta", "TicTacToeAlphaBeta"),
        searches.mcts(tic_tac_toe.GAME),
        searches.guided_mcts("tic-tac-toe"),
        RANDOM,
    ),
    board="tic_tac_toe",
    panel="tic_tac_toe",
    signature=Signature(
        ("board",), later("the number of an empty square, 0 to 8"), objection=tic_tac_toe.objection
    ),
    modules=("eight_rules",),
    arguments=tic_tac_toe.arguments,
    listener=lambda: tic_tac_toe.turn_from,
    sides=tuple(tic_tac_toe.MARKS),
    position=tic_tac_toe.position,
    house=("random", "rules:order=1,2"),
    luck=(737 / 1260, 363 / 1260),
    labs={"tree": later("Search tree"), "training": later("Train a network")},
)
