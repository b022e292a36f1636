from random import Random

import pytest

from desktop_app.analysis.luck import lucky_range
from desktop_app.analysis.means import Totals
from desktop_app.match.record import Record


def results(scores):
    record = Record()
    for score in scores:
        record.finish((score,), None)
    return record.results


def test_means_over_the_whole_match_or_the_latest():
    totals = Totals().follow(results([4, 0, -1, 9]))
    assert [each.won for each in totals.means([1, 3, 4])] == [(4,), (1,), (3,)]
    assert next(totals.means([4], recent=2)).won == (4,)
    assert totals.in_points


def test_totals_start_again_for_another_match():
    totals = Totals().follow(results([4, 4])).follow(results([1, -1, 1]))
    assert (totals.total(0, 3), totals.in_points) == (1, False)


@pytest.mark.parametrize("count", [10, 60])
def test_the_band_holds_the_true_mean_about_19_times_in_20(count):
    rng, held = Random(1), 0
    for _ in range(600):
        totals = Totals().follow(results(rng.randint(1, 6) for _ in range(count)))
        [(low, high)] = next(totals.means([count])).lucky
        held += low <= 3.5 <= high
    assert held / 600 == pytest.approx(0.95, abs=0.025)


def test_a_certain_result_leaves_luck_no_room():
    assert (lucky_range(20, 0.0), lucky_range(20, 1.0)) == ((0, 0), (20, 20))
    assert lucky_range(200, 0.9999) == (200, 200)
