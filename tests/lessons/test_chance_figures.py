"""What "Games of chance" claims is what the program does."""

from fractions import Fraction
from random import Random

import pytest

from desktop_app.api import player
from desktop_app.core.catalogue import find
from desktop_app.core.resources import resource
from desktop_app.games.blackjack import rules as blackjack
from desktop_app.games.pig import rules as pig
from desktop_app.games.pig.cases import after_roll, turn_value
from desktop_app.games.pig.players.optimal import solved
from desktop_app.games.trees.examples import four_or_forty, slot_machine, treasure_hunt
from desktop_app.games.trees.rules import TreeGame
from desktop_app.lessons.model import LessonError
from desktop_app.lessons.reading import parse
from desktop_app.solve.expectiminimax import Expectiminimax

TEXT = resource("lessons", "games-of-chance.md").read_text("utf-8").replace("−", "-")


def branches(root):
    return list(Expectiminimax(TreeGame(root)).values(()).values())


def test_the_trees():
    assert branches(slot_machine(Fraction(1, 101))) == [0, 0]
    beach, cave, wreck = branches(treasure_hunt())
    for words in (f"less than {beach}.", f"That is worth {cave}.", f"It is worth {wreck}."):
        assert words in TEXT
    assert f"Left is worth {float(branches(four_or_forty(4))[0])}" in TEXT
    assert f"Left is now worth {float(branches(four_or_forty(40))[0])}" in TEXT


def test_pig():
    assert after_roll(20) == 20
    assert f"about {turn_value(0, 20):.2f} points" in TEXT
    optimal = player("pig", "optimal")

    def holds_at(mine, theirs):
        return next(total for total in range(2, 50) if optimal(mine, theirs, total) == "hold")

    assert f"rolls on to {holds_at(0, 60)}." in TEXT
    assert f"it holds at {holds_at(50, 0)}." in TEXT
    assert f"wins {max(solved().chances(pig.GAME.start())):.2%} of games" in TEXT


def test_sixteen_against_ten():
    decision = find("blackjack").player("exact")(blackjack.turn_from([10, 6], 10), Random(0))
    values = {move: value for move, value, _ in decision.why.shape.rows}
    assert f"Hitting is worth {values['hit']:.4f}, and standing {values['stand']:.4f}" in TEXT


@pytest.mark.parametrize(
    ("game", "order", "cause"),
    [
        ("blackjack", "@rules two decks", "no deck called 'two decks'"),
        ("blackjack", "@players you against exact", "one player"),
        ("pig", "@rules quick", "only one set of rules"),
    ],
)
def test_a_wrong_order_is_explained(game, order, cause, tmp_path):
    with pytest.raises(LessonError, match=cause):
        parse(f"# T\ngame: {game}\n## S\n{order}\nWords", "t", tmp_path)
