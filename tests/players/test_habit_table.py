from collections import Counter
from random import Random

import pytest

from desktop_app.core.game import Trail
from desktop_app.core.repeated import Repeated
from desktop_app.games.rps.rules import GAME
from desktop_app.players.habit_table import RowTable, last_move, last_outcome, last_two

ROWS = [None, *"RPS", *(a + b for a in "RPS" for b in "+=-"), *GAME.payoffs]


def test_rows_by_pair_and_by_outcome():
    played = Trail("RRPRRS"), Trail("SRSSPP")
    pairs = RowTable(GAME, 0, last_two).count(played)
    assert pairs.row(("R", "R")) == Counter("PS")
    assert pairs.row(("R", "P")) == Counter("R")
    assert pairs.newest() == (("R", "R"), "S")
    first, second = (RowTable(GAME, seat, last_outcome).count(played) for seat in (0, 1))
    assert [first.row(row) for row in ("R+", "R=", "R-")] == [*map(Counter, ("RR", "P", "S"))]
    assert [second.row(row) for row in ("S+", "S-")] == [Counter("S"), Counter("RP")]


def test_an_outcome_compares_the_two_scores():
    game = Repeated({("up", "left"): (1, 5), ("up", "right"): (-2, -2)})
    played = Trail(["up"] * 3), Trail(["left", "right", "left"])
    table = RowTable(game, 0, last_outcome).count(played)
    assert [table.row(row).total() for row in ("up+", "up=", "up-")] == [0, 1, 1]


def history(rng, rounds):
    states = [(Trail(), Trail())]
    for _ in range(rounds):
        states.append(tuple(trail.then(rng.choice("RPS")) for trail in states[-1]))
    return states


@pytest.mark.parametrize("rule", [last_move, last_two, last_outcome])
def test_jumping_about_in_and_between_matches_gives_the_same_as_counting_afresh(rule):
    rng = Random(1)
    states, table = history(rng, 40) + history(rng, 10), RowTable(GAME, 1, rule)
    for played in rng.choices(states, k=200):
        fresh = RowTable(GAME, 1, rule).count(played)
        table.count(played)
        assert [table.row(row) for row in ROWS] == [fresh.row(row) for row in ROWS]


def test_a_step_either_way_visits_one_round():
    visits, states = [], history(Random(2), 500)
    table = RowTable(GAME, 0, lambda game, played, seat, place: visits.append(place))
    table.count(states[499])
    visits.clear()
    for rounds in (500, 500, 499, 498):
        table.count(states[rounds])
    assert visits == [499, 499, 498]
