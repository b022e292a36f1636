from random import Random

import pytest

from desktop_app.games.connect_four.pruning import Cost, costs_in, measure


def measured(*arguments):
    work, shares = measure(*arguments), []
    try:
        while True:
            shares.append(next(work)["done"])
    except StopIteration as end:
        assert shares == sorted(shares)
        assert shares[-1] == 1
        return costs_in(end.value)


def test_keeping_one_is_cheaper_and_weaker_and_keeping_all_is_a_fair_match():
    one, every = measured(2, 5, 12, [1, 7])
    assert every.scores == [0.5] * 12
    assert not every.weaker
    assert one.weaker
    assert 0 < one.effort < every.effort / 2


def test_a_seed_gives_the_same_figures_again():
    assert measured(2, 9, 2, [3]) == measured(2, 9, 2, [3])


@pytest.mark.parametrize("count", [1, 3, 10, 30])
@pytest.mark.parametrize("chance", [0.05, 0.3, 0.5])
def test_the_interval_holds_the_truth_even_when_an_opening_decides_both_games(count, chance):
    rng = Random(count)
    costs = [Cost(2, [float(rng.random() < chance) for _ in range(count)]) for _ in range(400)]
    assert sum(each.interval.holds(chance) for each in costs) >= 0.94 * 400
    assert all(0 <= each.interval.low < each.interval.high <= 1 for each in costs)
