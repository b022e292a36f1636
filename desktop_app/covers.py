"""The list of games, with all that Home shows of each, so that start-up need load none of them."""

from typing import NamedTuple

from desktop_app.words import later


class Cover(NamedTuple):
    id: str  # The entry of "bagh-chal" is `BAGH_CHAL` in `catalogue.bagh_chal`.
    title: str
    tagline: str
    shelf: str
    picture: str  # An icon in the resources.


_ALL = (
    Cover("rps", later("Rock, paper, scissors"), later("Beat the predictor"), "habits", "scissors"),
    Cover(
        "pennies",
        later("Matching pennies"),
        later("Fool a mind-reading machine"),
        "habits",
        "pennies",
    ),
    Cover(
        "tic-tac-toe",
        later("Tic-tac-toe"),
        later("Eight rules that never lose"),
        "perfect",
        "tic-tac-toe",
    ),
    Cover(
        "connect-four",
        later("Connect Four"),
        later("Watch a search think"),
        "perfect",
        "connect-four",
    ),
    Cover("nim", later("Nim"), later("Take the last stick. There is a secret"), "perfect", "nim"),
    Cover(
        "bagh-chal", later("Bagh-Chal"), later("Four tigers, twenty goats"), "perfect", "bagh-chal"
    ),
    Cover(
        "trees",
        later("Decision trees"),
        later("Which branch is best on average?"),
        "chance",
        "trees",
    ),
    Cover("pig", later("Pig"), later("Roll again, or play safe?"), "chance", "pig"),
    Cover(
        "blackjack",
        later("Blackjack"),
        later("Hit or stand? Work out the odds"),
        "chance",
        "blackjack",
    ),
    Cover(
        "dilemma",
        later("Payoff tables"),
        later("Trust your partner, or tell on them?"),
        "secrets",
        "dilemma",
    ),
    Cover("monty-hall", later("Monty Hall"), later("Stay or switch?"), "secrets", "monty-hall"),
    Cover("nil", later("Nil"), later("Catch the bot that peeks"), "secrets", "nil"),
    Cover("kuhn", later("Kuhn poker"), later("Learn to bluff"), "secrets", "kuhn"),
)
COVERS = {cover.id: cover for cover in _ALL}
