"""What "Does it cheat?" claims is what the program does."""

import pytest

from desktop_app.analysis.audit import fair_ceiling
from desktop_app.core.catalogue import find
from desktop_app.games.monty_hall import rules as monty_hall
from desktop_app.games.monty_hall.cases import switch_chance
from desktop_app.players.rigged import rigged
from tests.lessons.shipped import lesson_text, share_won

TEXT = lesson_text("monty-hall", "does-it-cheat")


@pytest.mark.parametrize(
    ("name", "share", "words"),
    [
        ("stay", 1 / 3, "1 time in 3"),
        ("switch", 2 / 3, "2 times in 3"),
        ("random", 1 / 2, "[x] At 50%"),
    ],
)
def test_staying_and_switching(name, share, words):
    assert share_won(find("monty-hall"), [name], 3000) == pytest.approx(share, abs=0.03)
    assert words in TEXT


def test_the_worlds_and_many_doors():
    worlds = monty_hall.GAME.worlds(monty_hall.turn_from(0, 1).view)
    chances = {world.car: chance for world, chance in worlds}
    assert chances[2] == 2 * chances[0]
    assert switch_chance(3, 1) == pytest.approx(chances[2])
    assert f"wins {switch_chance(100, 98) * 100:.0f} times in 100" in TEXT


def test_the_ceiling_and_the_x_ray():
    assert fair_ceiling(monty_hall.GAME, 0) == pytest.approx(2 / 3, abs=0.001)
    assert share_won(rigged(find("monty-hall"), 0), ["determinizer"], 20) == 1
