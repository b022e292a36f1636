"""The list of games, with all that Home shows of each, so that start-up need load none of them."""

from typing import NamedTuple

from desktop_app.words import later


class GameInfo(NamedTuple):
    id: str  # The entry of "bagh-chal" is `BAGH_CHAL` in `catalogue.bagh_chal`.
    title: str
    tagline: str
    shelf: str
    picture: str  # An icon in the resources.


_ALL = (
    GameInfo(
        "rps", later("Rock, paper, scissors"), later("Beat the predictor"), "habits", "scissors"
    ),
    GameInfo(
        "pennies",
        later("Matching pennies"),
        later("Fool a mind-reading machine"),
        "habits",
        "pennies",
    ),
    GameInfo(
        "tic-tac-toe",
        later("Tic-tac-toe"),
        later("Eight rules that never lose"),
        "perfect",
        "tic-tac-toe",
    ),
    GameInfo(
        "connect-four",
        later("Connect Four"),
        later("Watch a search think"),
        "perfect",
        "connect-four",
    ),
    GameInfo(
        "nim", later("Nim"), later("Take the last stick. There is a secret"), "perfect", "nim"
    ),
    GameInfo(
        "bagh-chal", later("Bagh-Chal"), later("Four tigers, twenty goats"), "perfect", "bagh-chal"
    ),
    GameInfo(
        "trees",
        later("Decision trees"),
        later("Which branch is best on average?"),
        "chance",
        "trees",
    ),
    GameInfo("pig", later("Pig"), later("Roll again, or play safe?"), "chance", "pig"),
    GameInfo(
        "blackjack",
        later("Blackjack"),
        later("Hit or stand? Work out the odds"),
        "chance",
        "blackjack",
    ),
    GameInfo(
        "dilemma",
        later("Payoff tables"),
        later("Trust your partner, or tell on them?"),
        "secrets",
        "dilemma",
    ),
    GameInfo("monty-hall", later("Monty Hall"), later("Stay or switch?"), "secrets", "monty-hall"),
    GameInfo("nil", later("Nil"), later("Catch the bot that peeks"), "secrets", "nil"),
    GameInfo("kuhn", later("Kuhn poker"), later("Learn to bluff"), "secrets", "kuhn"),
)
COVERS = {cover.id: cover for cover in _ALL}
