from collections import Counter
from itertools import combinations, pairwise

import pytest

from desktop_app.games.rps.group import DOWN, DRAW, LOSS, STAY, WIN, count, simulate


def test_six_players_meet_every_partner_about_equally_for_300_rounds():
    rounds = simulate(0.5, 1)
    assert len(rounds) == 300
    assert all(sorted(sum(each.pairs, ())) == list(range(6)) for each in rounds)
    met = Counter(tuple(sorted(pair)) for each in rounds for pair in each.pairs)
    assert all(35 < met[pair] < 85 for pair in combinations(range(6), 2))


@pytest.mark.parametrize("strength", [0, 0.3, 0.6, 1])
@pytest.mark.parametrize("seed", range(3))
def test_totals_stay_even_however_strong_the_habit(strength, seed):
    counts = count(simulate(strength, seed))
    assert [n / 1800 for n in counts.totals.values()] == pytest.approx([1 / 3] * 3, abs=0.05)
    expected = strength + (1 - strength) / 3
    for outcome, step, share in (
        (WIN, STAY, expected),
        (LOSS, DOWN, expected),
        (DRAW, STAY, 1 / 3),
    ):
        steps = counts.steps[outcome]
        assert steps[step] / steps.total() == pytest.approx(share, abs=0.07)
    assert counts.guessed == pytest.approx(expected, abs=0.05)


def test_a_loser_shifts_to_what_beats_the_winner():
    rounds, beats = simulate(1, 4), {"R": "P", "P": "S", "S": "R"}
    for before, after in pairwise(rounds):
        for pair in before.pairs:
            for me, other in (pair, pair[::-1]):
                if before.moves[other] == beats[before.moves[me]]:
                    assert after.moves[me] == beats[before.moves[other]]


def test_a_seed_repeats_and_a_silly_strength_is_refused():
    assert simulate(0.5, 7) == simulate(0.5, 7) != simulate(0.5, 8)
    with pytest.raises(ValueError, match="from 0 to 1"):
        simulate(60, 1)
