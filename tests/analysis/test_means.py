from random import Random

import pytest

from desktop_app.analysis.luck import lucky_range
from desktop_app.analysis.means import Means, RunningTotals
from desktop_app.core.repeated import Repeated
from desktop_app.match.record import Record
from desktop_app.match.repeats import Repeats


def record_of(scores):
    record = Record()
    for score in scores:
        record.finish((score, -score), None)
    return record


def results(scores):
    return record_of(scores).results


def means(scores, least, most):
    game = Repeated({("a", "a"): (least, -least), ("a", "b"): (most, -most)})
    return Means(Repeats(game, record_of(scores)).follow())


def test_means_over_the_whole_match_or_the_latest():
    found = means([4, 0, -1, 9], -1, 9)
    assert [each.won[0] for each in found.at([1, 3, 4])] == [4, 1, 3]
    assert next(found.at([4], recent=2)).won == (4, -4)
    assert RunningTotals().follow(results([4])).in_points


@pytest.mark.parametrize("recent", [None, 30])
@pytest.mark.parametrize("scores", [[1, 0, 0, 0, 0, 0, 1], [1] * 40])
def test_the_band_has_width_and_only_possible_values(scores, recent):
    for point in means(scores, 0, 1).at(range(1, len(scores) + 1), recent):
        (low, high), (other_low, other_high) = point.lucky
        assert 0 <= low < high <= 1
        assert (other_low, other_high) == pytest.approx((-high, -low))


def test_totals_start_again_for_another_match():
    totals = RunningTotals().follow(results([4, 4])).follow(results([1, -1, 1]))
    assert (totals.total(0, 3), totals.in_points) == (1, False)


@pytest.mark.parametrize("count", [10, 60])
def test_the_band_holds_the_true_mean_about_19_times_in_20(count):
    rng, held = Random(1), 0
    for _ in range(600):
        rolls = [rng.randint(1, 6) for _ in range(count)]
        held += next(means(rolls, 1, 6).at([count])).lucky[0].holds(3.5)
    assert 0.94 <= held / 600 < 0.995


def test_a_certain_result_leaves_luck_no_room():
    assert (lucky_range(20, 0.0), lucky_range(20, 1.0)) == ((0, 0), (20, 20))
    assert lucky_range(200, 0.9999) == (200, 200)
