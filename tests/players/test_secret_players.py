"""The same three players, at fair tables and rigged ones."""

from random import Random

import pytest

from desktop_app.core.game import Trail, Turn
from desktop_app.core.repeated import Seen
from desktop_app.core.x_ray import XRay
from desktop_app.games.kuhn import rules as kuhn
from desktop_app.games.monty_hall import rules as monty_hall
from desktop_app.games.nil import rules as nil
from desktop_app.games.rps import rules as rps
from desktop_app.match.play import play
from desktop_app.match.referee import Referee
from desktop_app.players.secrets import CfrPlayer, Determinizer, IsmctsPlayer
from desktop_app.players.simple import at_random
from desktop_app.solve.one_round import one_round

pytestmark = pytest.mark.parametrize("kind", [CfrPlayer, Determinizer, IsmctsPlayer])


def share(player, turn, move, count=100):
    rng = Random(1)
    return sum(player(turn, rng).move == move for _ in range(count)) / count


@pytest.mark.parametrize(("rules", "seat"), [(monty_hall, 0), (nil, 1), (rps, 0), (rps, 1)])
def test_an_x_ray_wins_every_game(kind, rules, seat):
    game = XRay(rules.GAME, seat)
    referee = Referee(game, 3)
    play(referee, [kind(game) if n == seat else at_random for n in range(game.seats)], 25)
    assert referee.record.wins[seat] == 25


def test_fair_play_switches_doors(kind):
    assert share(kind(monty_hall.GAME), monty_hall.turn_from(0, 1), 2) >= 0.97


@pytest.mark.parametrize("seat", [0, 1])
def test_fair_play_mixes_evenly_in_nil(kind, seat):
    assert share(kind(nil.GAME), nil.turn_from(seat), "top") == pytest.approx(0.5, abs=0.15)


def test_a_king_never_folds(kind):
    assert share(kind(kuhn.GAME), kuhn.turn_from("K", ["bet"]), "bet", 20) == 1


def test_a_late_round_is_searched_as_the_first(kind):
    first, late = (Seen(0, Trail("R" * n), Trail("P" * n)) for n in (0, 5000))
    assert one_round(rps.GAME).worlds(late) == one_round(rps.GAME).worlds(first)
    one, other = (kind(rps.GAME)(Turn(0, view, rps.MOVES), Random(1)) for view in (first, late))
    assert one == other
