"""What "Does it cheat?" claims is what the program does."""

from random import Random

import pytest

from desktop_app.core.catalogue import find
from desktop_app.games.kuhn import cases as kuhn_cases
from desktop_app.games.kuhn import rules as kuhn
from desktop_app.solve.best_response import value
from desktop_app.solve.cfr import equilibrium
from tests.lessons.shipped import lesson_text

TEXT = lesson_text("kuhn", "does-it-cheat")


def test_a_call_pays_when_more_than_one_bet_in_four_is_a_bluff():
    case = kuhn_cases.CASES["call-or-fold"].case
    replies = [case("Q", bluffs, 0, 12).right for bluffs in (3, 4, 5)]
    assert replies == [("pass",), ("pass", "bet"), ("bet",)]
    assert "more than 1 bet in 4" in TEXT


def bluffs(name, tries):
    bot, rng, turn = find("kuhn").player(name), Random(0), kuhn.turn_from("J", ["pass"])
    return sum(bot(turn, rng).move == "bet" for _ in range(tries)) / tries


def test_bluffing():
    assert bluffs("cfr", 2000) == pytest.approx(1 / 3, abs=0.03)
    assert bluffs("determinizer", 20) == 0
    assert f"loses 1/{-1 / value(kuhn.GAME, equilibrium(kuhn.GAME)):.0f} of a chip" in TEXT
    assert f"about {-value(kuhn.GAME, equilibrium(kuhn.GAME)):.3f}." in TEXT
