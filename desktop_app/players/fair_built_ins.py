"""The players for games with secrets. They know no particular game."""

from desktop_app.core.entry import BuiltIn, lazily, whole_number
from desktop_app.core.translation import later


def fair_players(game: object) -> tuple[BuiltIn, ...]:
    return (
        BuiltIn(
            "cfr",
            later("CFR"),
            later("Has played itself until nothing can beat its mix of moves."),
            lazily("players.secrets:CfrPlayer", game),
        ),
        BuiltIn(
            "determinizer",
            later("Determinizer"),
            later("Guesses the secret, and plays as if everyone knew it."),
            lazily("players.secrets:Determinizer", game),
            settings={"samples": whole_number(1, 100_000)},
        ),
        BuiltIn(
            "ismcts",
            later("ISMCTS"),
            later("A tree search that guesses the secret afresh for every simulation."),
            lazily("players.secrets:IsmctsPlayer", game),
            settings={"simulations": whole_number(1, 1_000_000)},
        ),
    )
