from random import Random

import pytest

from desktop_app.analysis.luck import lucky_range
from desktop_app.analysis.shares import shares
from desktop_app.games.rps.rules import GAME
from desktop_app.match.play import play
from desktop_app.match.referee import Referee
from desktop_app.match.repeats import Repeats
from desktop_app.players.simple import Script


@pytest.mark.parametrize("rounds", [3, 30, 200, 600])
def test_luck_stays_in_its_band_about_19_times_in_20(rounds):
    rng = Random(rounds)
    low, high = lucky_range(rounds, 1 / 3)
    wins = [sum(rng.random() < 1 / 3 for _ in range(rounds)) for _ in range(2000)]
    assert sum(low <= each <= high for each in wins) / 2000 > 0.935
    assert high - low < 4.5 * (rounds * 2 / 9) ** 0.5


@pytest.mark.parametrize("chance", [0.001, 0.016, 0.982])
def test_the_band_never_has_fewer_than_none_or_more_than_all(chance):
    for games in (1, 50, 201, 230, 3000, 100_000):
        low, high = lucky_range(games, chance)
        assert 0 <= low <= high <= games


def test_shares_over_the_whole_match_and_over_its_end():
    referee = Referee(GAME, 1)
    play(referee, [Script("PPPSSR"), Script("R")], 6)
    [whole] = shares(Repeats(GAME, referee.record).follow(), [6], (1 / 3, 1 / 3))
    [end] = shares(Repeats(GAME, referee.record).follow(), [6], (1 / 3, 1 / 3), recent=3)
    assert (whole.won, end.won) == ((3 / 6, 2 / 6), (0, 2 / 3))
