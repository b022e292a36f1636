"""What "Games of chance" claims is what the program does."""

from fractions import Fraction

from desktop_app.games.trees.examples import four_or_forty, slot_machine, treasure_hunt
from desktop_app.games.trees.rules import TreeGame
from desktop_app.solve.expectiminimax import Expectiminimax
from tests.lessons.shipped import lesson_text

TEXT = lesson_text("trees", "games-of-chance").replace("−", "-")


def branches(root):
    return list(Expectiminimax(TreeGame(root)).values(()).values())


def test_the_trees():
    assert branches(slot_machine(Fraction(1, 101))) == [0, 0]
    beach, cave, wreck = branches(treasure_hunt())
    for words in (f"less than {beach}.", f"That is worth {cave}.", f"It is worth {wreck}."):
        assert words in TEXT
    assert f"Left is worth {float(branches(four_or_forty(4))[0])}" in TEXT
    assert f"Left is now worth {float(branches(four_or_forty(40))[0])}" in TEXT
