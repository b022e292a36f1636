"""Rock, paper, scissors."""

from desktop_app.catalogue.entry import RANDOM, BuiltIn, Entry, lazily
from desktop_app.catalogue.fair_players import fair_players
from desktop_app.games import repeated, rps
from desktop_app.players import rps_habits, rps_readers
from desktop_app.runner.terms import Signature
from desktop_app.words import later

RPS = Entry(
    id="rps",
    game=rps.GAME,
    all_moves=rps.MOVES,
    players=(
        BuiltIn(
            "predictor",
            later("Predictor"),
            later("Learns what you play after each move."),
            rps_readers.Predictor,
            reads=True,
        ),
        BuiltIn(
            "counter",
            later("Counter"),
            later("Beats the move you play most."),
            rps_readers.Counter,
            reads=True,
        ),
        BuiltIn(
            "best-reply",
            later("Best reply"),
            later("Like Predictor, but also tries not to lose."),
            rps_readers.BestReply,
            reads=True,
        ),
        BuiltIn(
            "outcome-predictor",
            later("Outcome predictor"),
            later("Learns what you play after a win, a draw and a loss."),
            lazily("rps_readers", "OutcomePredictor"),
            reads=True,
        ),
        BuiltIn(
            "iocaine",
            later("Iocaine Powder"),
            later("Guesses your move, and whether you have guessed that it has."),
            lazily("iocaine", "Iocaine"),
            reads=True,
        ),
        BuiltIn(
            "champion",
            later("Champion"),
            later("Our best mind reader, against people and bots alike."),
            lazily("champion", "Champion"),
            reads=True,
        ),
        RANDOM,
        BuiltIn(
            "always-rock",
            later("Always rock"),
            later("Rock, rock, rock."),
            lambda: rps_habits.always_rock,
        ),
        BuiltIn(
            "in-turn",
            later("In turn"),
            later("Rock, paper, scissors, and round again."),
            lambda: rps_habits.in_turn,
        ),
        BuiltIn(
            "never-twice",
            later("Never twice"),
            later("Never plays the same move twice running."),
            lambda: rps_habits.never_twice,
        ),
        BuiltIn(
            "win-stay-lose-shift",
            later("Win stay, lose shift"),
            later("Keeps a move that won, and drops one that lost."),
            lambda: rps_habits.win_stay_lose_shift,
        ),
        BuiltIn(
            "switch-a-lot",
            later("Switch a lot"),
            later("Hardly ever repeats a move."),
            lambda: rps_habits.switch_a_lot,
        ),
        BuiltIn(
            "pi",
            later("Pi"),
            later("Plays the digits of π. It looks random, but it is not."),
            lazily("pi", "Pi"),
        ),
        *fair_players(rps.GAME),
    ),
    board="rps",
    panel="habits",
    signature=Signature(("theirs", "mine"), later("'R', 'P' or 'S'")),
    modules=("rps",),
    arguments=repeated.arguments,
    listener=lambda: repeated.Listener(rps.GAME),
    luck=(1 / 3, 1 / 3),
    block_bots=True,
    house=("always-rock", "in-turn", "never-twice", "win-stay-lose-shift"),
    usual_length=200,
    labs={
        "randomness": later("How random am I?"),
        "ladder": later("Ladder"),
        "audit": later("Audit"),
    },
    can_be_rigged=True,
    ladder=(
        "always-rock",
        "in-turn",
        "never-twice",
        "win-stay-lose-shift",
        "counter",
        "predictor",
        "outcome-predictor",
        "iocaine",
        "champion",
    ),
)
