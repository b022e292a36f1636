from fractions import Fraction
from operator import mul

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop_app.solve.linear import maximin, maximise, saddle

seeded = settings(derandomize=True, deadline=None, database=None)


def matrices(numbers):
    return st.integers(1, 6).flatmap(
        lambda n: st.lists(st.lists(numbers, min_size=n, max_size=n), min_size=1, max_size=6)
    )


def dot(x, y):
    return sum(map(mul, x, y))


@seeded
@given(matrices(st.integers(-1, 1)) | matrices(st.fractions(-9, 9, max_denominator=12)))
def test_each_mix_holds_the_other_player_to_the_value(a):
    value, rows, columns = saddle(a)
    assert sum(rows) == sum(columns) == 1
    assert min(rows + columns) >= 0
    assert min(dot(rows, column) for column in zip(*a, strict=True)) == value
    assert max(dot(columns, row) for row in a) == value
    assert maximin(a) == (value, rows)


@seeded
@given(matrices(st.integers(-3, 3)))
def test_the_prices_prove_the_optimum_of_a_degenerate_program(rows):
    gains, *uses = [*rows, [1] * len(rows[0])]
    limits = [0] * (len(uses) - 1) + [5]
    value, point, prices = maximise(gains, uses, limits)
    assert min(point + prices) >= 0
    assert all(dot(row, point) <= limit for row, limit in zip(uses, limits, strict=True))
    assert all(dot(column, prices) >= gain for gain, *column in zip(gains, *uses, strict=True))
    assert dot(gains, point) == value == dot(limits, prices)


def test_a_program_on_which_the_greedy_rule_cycles_ends():
    # From Chvátal, Linear Programming, chapter 3, with the constraints doubled.
    uses = [[1, -11, -5, 18], [1, -3, -1, 2], [1, 0, 0, 0]]
    assert maximise([10, -57, -9, -24], uses, [0, 0, 1]).value == 1


def test_odd_or_even():
    assert maximin([[2, -3], [-3, 4]]) == (Fraction(-1, 12), (Fraction(7, 12), Fraction(5, 12)))


@pytest.mark.parametrize(("limit", "why"), [(1, "no greatest"), (-1, "negative")])
def test_a_program_that_it_cannot_solve_is_refused(limit, why):
    with pytest.raises(ValueError, match=why):
        maximise([1], [[-1]], [limit])
