"""Nim."""

from dataclasses import replace

from desktop_app.catalogue import searches
from desktop_app.catalogue.entry import RANDOM, BuiltIn, Entry, lazily
from desktop_app.games import nim
from desktop_app.runner.terms import Signature
from desktop_app.words import later


def vary(given: object) -> Entry:
    """The game from other heaps, such as [1, 2, 3] or "1,2,3"."""
    heaps = nim.read_heaps(given)
    if heaps == nim.USUAL:
        return NIM
    return replace(
        NIM,
        game=nim.Nim(heaps),
        all_moves=nim.takes(heaps),
        luck=nim.luck(heaps),
        variant=list(heaps),
    )


NIM = Entry(
    id="nim",
    game=nim.Nim(),
    all_moves=nim.takes(nim.USUAL),
    players=(
        BuiltIn(
            "copycat",
            later("Copycat"),
            later("Knows a trick for two heaps. With more, it only guesses."),
            lazily("nim", "Copycat"),
        ),
        BuiltIn(
            "perfect",
            later("Perfect"),
            later("Knows the secret, and wins every game that can be won."),
            lazily("nim", "Perfect"),
        ),
        searches.alpha_beta("nim", "NimAlphaBeta"),
        searches.mcts(nim.Nim()),
        RANDOM,
    ),
    board="nim",
    panel="nim",
    signature=Signature(
        ("heaps",), later("two numbers, (heap, how_many), such as (0, 2)"), objection=nim.objection
    ),
    modules=(),
    arguments=nim.arguments,
    listener=lambda: nim.turn_from,
    luck=nim.luck(nim.USUAL),
    sides=(later("First"), later("Second")),
    house=("random", "copycat"),
    usual_length=20,
    pace=0.7,
    vary=vary,
)
