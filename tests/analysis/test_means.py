from random import Random

import pytest

from desktop_app.analysis.luck import lucky_range
from desktop_app.analysis.means import Means, RunningTotals
from desktop_app.analysis.shares import shares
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


class Dealt(Repeated):
    """Games that each begin with luck of their own."""

    repeated = False

    def chance(self, state):
        return [("deal", 1)]


def means(scores, least, most, rules=Dealt):
    game = rules({("a", "a"): (least, -least), ("a", "b"): (most, -most)})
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


@pytest.mark.parametrize("recent", [None, 30])
def test_rounds_have_no_band_as_the_first_can_decide_them_all(recent):
    """Taken as independent, these would give a band that nearly always misses the true 0."""
    rng, held = Random(1), 0
    for _ in range(50):
        locked_in = [rng.choice((-1, 1))] * 100
        held += next(means(locked_in, -1, 1).at([100], recent)).lucky[0].holds(0)
        assert next(means(locked_in, -1, 1, Repeated).at([100], recent)).lucky == ()
    assert held == 0


@pytest.mark.parametrize("recent", [None, 30])
def test_the_band_of_wins_holds_a_random_player_whatever_the_other_does(recent):
    rng, held = Random(1), 0
    for _ in range(600):
        other, scores = rng.randrange(3), []
        for _ in range(60):
            own = rng.randrange(3)
            scores.append((own - other + 1) % 3 - 1)
            other = own if scores[-1] > 0 else other  # It copies a move that beats it.
        repeats = means(scores, -1, 1, Repeated).repeats
        point = next(shares(repeats, [60], (1 / 3, 1 / 3), recent))
        held += point.lucky[1][0] <= point.won[1] <= point.lucky[1][1]
    assert held >= 0.95 * 600


def test_a_certain_result_leaves_luck_no_room():
    assert (lucky_range(20, 0.0), lucky_range(20, 1.0)) == ((0, 0), (20, 20))
    assert lucky_range(200, 0.9999) == (200, 200)
