from collections import Counter
from fractions import Fraction
from itertools import accumulate
from math import comb, inf, pi, sqrt, tan
from random import Random
from statistics import fmean, stdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop_app.solve.distributions import beta_quantile, binomial_quantile, t_quantile
from desktop_app.solve.intervals import Mean, t_interval


def proportion(successes, tries):
    mean = Mean((0.0, 1.0))
    mean.add(1, successes)
    mean.add(0, tries - successes)
    return mean.interval()


@pytest.mark.parametrize(
    ("freedom", "t"),
    [
        (0.5, 164.5577),
        (1, 12.70620),
        (1.5, 6.016663),
        (2, 4.302653),
        (5, 2.570582),
        (30, 2.042272),
        (1000, 1.962339),
        (999_999, 1.959966),
        (1e9, 1.959964),
        (inf, 1.959964),
    ],
)
def test_t_matches_the_tables(freedom, t):
    assert t_quantile(0.975, freedom) == pytest.approx(t, rel=1e-6)
    assert t_quantile(0.025, freedom) == pytest.approx(-t, rel=1e-6)


@pytest.mark.parametrize("p", [1e-9, 0.001, 0.3, 0.5, 0.501, 0.6, 0.9, 0.9999])
def test_t_matches_its_closed_forms(p):
    assert t_quantile(p, 1) == pytest.approx(tan(pi * (p - 0.5)), rel=1e-6)
    assert t_quantile(p, 2) == pytest.approx((2 * p - 1) / sqrt(2 * p * (1 - p)), rel=1e-8)


def test_t_refuses_what_has_no_answer():
    for chance, freedom in [(0, 3), (1, 3), (0.9, 0)]:
        with pytest.raises(ValueError, match="no t quantile"):
            t_quantile(chance, freedom)


@pytest.mark.parametrize("other", [30, 1000, 1e7])
def test_the_quick_beta_quantile_joins_the_exact_one(other):
    for chance in (0.005, 0.975):
        exact = beta_quantile(chance, 30 - 1e-9, other)
        assert beta_quantile(chance, 30, other) == pytest.approx(exact, rel=1e-3)


@pytest.mark.parametrize("each", [Fraction(1, 1000), Fraction(1, 3), Fraction(9, 10)])
@pytest.mark.parametrize("tries", [1, 2, 7, 40, 201, 600])
def test_binomial_quantiles_are_exact(tries, each):
    odds = (comb(tries, k) * each**k * (1 - each) ** (tries - k) for k in range(tries + 1))
    totals = list(accumulate(odds))
    for chance in (0.0005, 0.025, 0.975):
        expected = next(k for k, total in enumerate(totals) if total > chance)
        assert binomial_quantile(chance, tries, float(each)) == expected


def test_a_proportion_gets_the_interval_of_clopper_and_pearson():
    assert proportion(0, 10) == pytest.approx((0, 0.308497), abs=1e-6)
    assert proportion(1, 10) == pytest.approx((0.002529, 0.445016), abs=1e-6)
    assert proportion(5, 10) == pytest.approx((0.187086, 0.812914), abs=1e-6)
    assert proportion(1, 1) == pytest.approx((0.025, 1))
    assert proportion(0, 0) == (0, 1)


@pytest.mark.parametrize("tries", [1, 2, 5, 30, 300])
def test_every_proportion_is_covered(tries):
    intervals = [proportion(k, tries) for k in range(tries + 1)]
    for p in [0.0005, 0.005, *(step / 50 for step in range(51)), 0.995]:
        held = [k for k, interval in enumerate(intervals) if interval.holds(p)]
        assert sum(comb(tries, k) * p**k * (1 - p) ** (tries - k) for k in held) >= 0.95


PAYOFFS = {
    "even": {-1: 1, 0: 1, 1: 1},
    "nearly always drawn": {-1: 0, 0: 97, 1: 3},
    "blackjack": {-2: 4, -1: 44, 0: 9, 1: 33, 1.5: 4, 2: 6},
    "lottery": {-1: 99, 200: 1},
    "rare ruin": {-500: 1, 4: 100, 6: 100},
    "rare both ways": {-100: 1, 0: 60, 1: 60, 100: 3},
    "long tail": {2**k: 2 ** (8 - k) for k in range(9)},
}


@pytest.mark.parametrize("count", [1, 2, 5, 20, 100, 400])
@pytest.mark.parametrize("name", PAYOFFS)
def test_the_true_mean_is_covered(name, count):
    odds, rng, runs = PAYOFFS[name], Random(count), 300
    truth = sum(score * weight for score, weight in odds.items()) / sum(odds.values())
    held, possible = Counter(), (min(odds), max(odds))
    for _ in range(runs):
        scores = rng.choices(list(odds), list(odds.values()), k=count)
        mean = Mean(possible).extend(scores)
        held["scores"] += mean.interval().holds(truth)
        summary = Mean.from_error(possible, count, mean.value, mean.error)
        held["summary"] += summary.interval().holds(truth)
    assert min(held.values()) / runs >= 0.93


def test_a_large_sample_is_no_wider_than_it_need_be():
    mean = Mean((-1, 1)).extend(Random(0).choices([-1, 0, 1], k=2000))
    student = t_interval(mean.value, sqrt(mean.variance / 2000), 1999)
    low, high = mean.interval()
    assert 1 <= (high - low) / (student.high - student.low) < 1.02


def test_the_running_mean_agrees_with_the_textbook_formulas():
    scores = [10**9 + score for score in (3, -1, 4, 1, -5, 9)]
    mean = Mean().extend(scores)
    assert (mean.count, mean.value) == (6, pytest.approx(fmean(scores), abs=1e-5))
    assert mean.error == pytest.approx(stdev(scores) / sqrt(6), rel=1e-6)


def test_equal_scores_are_not_certainty():
    assert Mean((-1, 1)).extend([0] * 10).interval() == pytest.approx((-0.3085, 0.3085), abs=1e-4)
    assert Mean().extend([3, 3, 3]).interval() == (-inf, inf)
    assert Mean((3, 3)).extend([3]).interval() == (3, 3)


def test_scores_without_limits_get_students_interval():
    assert Mean().extend([0, 2]).interval() == pytest.approx((1 - 12.7062, 1 + 12.7062), abs=1e-4)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(
    st.lists(st.tuples(st.floats(-1e15, 1e15), st.integers(1, 10**7)), min_size=1, max_size=6),
    st.floats(0, 1e15),
    st.floats(0, 1e15),
)
def test_an_interval_holds_its_mean_and_only_what_is_possible(scores, below, above):
    least, most = min(scores)[0] - below, max(scores)[0] + above
    mean = Mean((least, most))
    for score, times in scores:
        mean.add(score, times)
    low, high = mean.interval()
    assert least <= low <= mean.value <= high <= most
