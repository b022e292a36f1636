from collections import Counter
from fractions import Fraction

import pytest

from desktop_app.analysis.ladder import MATCHES, ROUNDS, RungScore, luck_line


def chance_of_touching(lead, rounds):
    """For the best gambler with no edge: one who never draws until ahead, and then always does."""
    ways = Counter({0: 1})
    for _ in range(rounds):
        after = Counter()
        for at, count in ways.items():
            for step in (-1, 1):
                after[at if at == lead else at + step] += count
        ways = after
    return Fraction(ways[lead], 2**rounds)


@pytest.mark.parametrize("rounds", [5, 20, 51, 200])
@pytest.mark.parametrize("one_in", [7, 20, 1000, 10_000])
def test_the_luck_line_is_the_least_lead_that_is_rare_enough(rounds, one_in):
    line = luck_line(rounds, one_in)
    assert chance_of_touching(line, rounds) <= Fraction(1, one_in)
    assert chance_of_touching(line - 1, rounds) > Fraction(1, one_in)


def test_one_match_played_ten_times_needs_the_lead_that_it_would_need_alone():
    alone = luck_line(ROUNDS)
    assert RungScore(copies=(MATCHES,)).line == pytest.approx(MATCHES * alone, rel=0.02)
    assert RungScore(copies=(1,) * MATCHES).line == luck_line()


def test_a_rung_takes_every_match_and_a_lead_over_the_line():
    line, all_won = luck_line(), (1,) * MATCHES
    assert RungScore(all_won, 500 + line, 500).beaten
    assert not RungScore(all_won, 499 + line, 500).beaten
    assert not RungScore((0, *all_won[1:]), 1500, 0).beaten
    assert not RungScore(all_won[1:], 1500, 0).beaten
