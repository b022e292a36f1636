"""Decision trees."""

from desktop_app.catalogue.entry import RANDOM, BuiltIn, Entry, lazily, whole_number
from desktop_app.games import decision_tree
from desktop_app.games.decision_tree import Node, TreeGame
from desktop_app.games.decision_tree_examples import treasure_hunt
from desktop_app.runner.terms import Signature
from desktop_app.solve.expectiminimax import Expectiminimax
from desktop_app.words import later, tr


def vary(data: object) -> Entry:
    """The entry for another tree, as `to_data` gives it."""
    root = decision_tree.from_data(data)
    for fault in decision_tree.faults(root).values():
        raise ValueError(tr("This tree cannot be played yet. {fault}").format(fault=fault))
    return _entry(root, decision_tree.to_data(root))


def _entry(root: Node, variant: object = None) -> Entry:
    game = TreeGame(root, exact=False)  # A match's scores go into JSON and spreadsheets.
    choices = [node for _, node in decision_tree.walk(root) if node.kind in decision_tree.SEATS]
    return Entry(
        id="trees",
        game=game,
        all_moves=range(max((len(node.children) for node in choices), default=0)),
        players=(
            BuiltIn(
                "expectiminimax",
                later("Expectiminimax"),
                later("Takes the branch that is best on average."),
                lazily("decision_tree", "exact", game),
            ),
            BuiltIn(
                "minimax",
                later("Minimax"),
                later("Treats luck as an enemy, and always expects the worst."),
                lazily("decision_tree", "Pessimist", game),
            ),
            BuiltIn(
                "sampler",
                later("Sampler"),
                later("Tries each branch many times, playing on at random."),
                lazily("decision_tree", "sampler", game),
                settings={"samples": whole_number(1, 100_000)},
            ),
            RANDOM,
        ),
        board="decision_tree",
        panel="values",
        signature=Signature(
            ("tree",),
            later("the number of a branch, counting from 0"),
            objection=decision_tree.objection,
        ),
        modules=(),
        arguments=game.arguments,
        listener=lambda: game.turn_from,
        scoring=later("what Max wins, Min loses"),
        usual_rules=later("treasure hunt"),
        luck=tuple(float(decision_tree.random_wins(root, seat)) for seat in (0, 1)),
        sides=(later("Max"), later("Min")),
        house=("random", "minimax"),
        usual_length=50,
        labs={"build": later("Build"), "estimate": later("Sample")},
        first_lab="build",
        best="expectiminimax",
        mean_score=True,
        best_score=float(Expectiminimax(game).value(())),
        vary=vary,
        variant=variant,
    )


TREES = _entry(treasure_hunt())
