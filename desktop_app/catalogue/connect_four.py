"""Connect Four."""

from desktop_app.catalogue import searches
from desktop_app.catalogue.entry import RANDOM, BuiltIn, Entry, lazily
from desktop_app.games import connect_four
from desktop_app.runner.terms import Judge, Signature
from desktop_app.words import later

CONNECT_FOUR = Entry(
    id="connect-four",
    game=connect_four.GAME,
    all_moves=range(connect_four.COLUMNS),
    players=(
        BuiltIn(
            "easy",
            later("Easy"),
            later("Thinks very little, and misses things."),
            lazily("connect_four.levels", "Easy"),
        ),
        BuiltIn(
            "medium",
            later("Medium"),
            later("Sees simple traps."),
            lazily("connect_four.levels", "Medium"),
        ),
        BuiltIn(
            "hard",
            later("Hard"),
            later("Sets traps of its own."),
            lazily("connect_four.levels", "Hard"),
        ),
        BuiltIn(
            "strongest",
            later("Strongest"),
            later("The best that Outwit can do."),
            lazily("connect_four.strongest", "Strongest"),
            settings={"seconds": searches.SECONDS},
        ),
        searches.mcts(connect_four.GAME),
        searches.alpha_beta("connect_four.alpha_beta", "AlphaBeta"),
        searches.guided_mcts("connect-four"),
        RANDOM,
    ),
    board="connect_four",
    panel="search",
    signature=Signature(
        ("board",),
        later("the number of a column that is not full, 0 to 6"),
        objection=connect_four.objection,
        judge=Judge(
            Signature(
                ("board",),
                later("a number, higher when X is better off"),
                function="evaluate",
                gives_move=False,
            ),
            "desktop_app.players.connect_four.judged",
        ),
    ),
    modules=(),
    arguments=connect_four.arguments,
    listener=lambda: connect_four.turn_from,
    sides=tuple(connect_four.MARKS),
    position=connect_four.position,
    house=("random", "easy"),
    usual_length=2,
    luck=(0.555, 0.443),  # Too many games to count: from a million random ones, to within 0.001.
    labs={
        "tree": later("Search tree"),
        "pruning": later("Pruning"),
    },
)
