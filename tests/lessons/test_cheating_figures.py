"""What "Does it cheat?" claims is what the program does."""

from random import Random

import pytest

from desktop_app.analysis.audit import THRESHOLD, fair_ceiling
from desktop_app.core.catalogue import find
from desktop_app.core.resources import resource
from desktop_app.games.kuhn import cases as kuhn_papers
from desktop_app.games.kuhn import rules as kuhn
from desktop_app.games.monty_hall import rules as monty_hall
from desktop_app.games.monty_hall.cases import switch_chance
from desktop_app.games.nil import rules as nil
from desktop_app.games.nil.cases import by_luck
from desktop_app.match.play import play
from desktop_app.match.referee import Referee
from desktop_app.players.rigged import rigged
from desktop_app.solve.best_response import value
from desktop_app.solve.cfr import equilibrium

TEXT = resource("lessons", "does-it-cheat.md").read_text("utf-8")


def share_won(entry, names, games):
    """By the last seat."""
    referee = Referee(entry.game, 1)
    play(referee, [entry.player(name) for name in names], games)
    return referee.record.wins[len(names) - 1] / games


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


def test_the_ceilings_and_the_x_ray():
    assert fair_ceiling(monty_hall.GAME, 0) == pytest.approx(2 / 3, abs=0.001)
    assert fair_ceiling(nil.GAME, 1) == pytest.approx(0, abs=0.001)
    assert share_won(rigged(find("monty-hall"), 0), ["determinizer"], 20) == 1
    assert share_won(rigged(find("nil"), 1), ["random", "determinizer"], 20) == 1


def test_luck():
    assert f"that well {by_luck(7, 10):.0%} of the time" in TEXT
    assert f"about {30 * by_luck(7, 10):.0f} would be accused" in TEXT
    assert f"about 1 in {round(1 / by_luck(70, 100), -3):,.0f}." in TEXT
    assert f"once in {THRESHOLD:,.0f} audits" in TEXT


def test_a_call_pays_when_more_than_one_bet_in_four_is_a_bluff():
    case = kuhn_papers.CASES["call-or-fold"].case
    replies = [case("Q", bluffs, 0, 12).right for bluffs in (3, 4, 5)]
    assert replies == [("pass",), ("pass", "bet"), ("bet",)]
    assert "more than 1 bet in 4" in TEXT


def bluffs(name, tries):
    bot, luck, turn = find("kuhn").player(name), Random(0), kuhn.turn_from("J", ["pass"])
    return sum(bot(turn, luck).move == "bet" for _ in range(tries)) / tries


def test_bluffing():
    assert bluffs("cfr", 2000) == pytest.approx(1 / 3, abs=0.03)
    assert bluffs("determinizer", 20) == 0
    assert f"loses 1/{-1 / value(kuhn.GAME, equilibrium(kuhn.GAME)):.0f} of a chip" in TEXT
    assert f"about {-value(kuhn.GAME, equilibrium(kuhn.GAME)):.3f}." in TEXT
