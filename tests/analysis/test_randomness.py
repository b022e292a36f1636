from fractions import Fraction
from math import comb
from random import Random

import numpy as np
import pytest

from desktop_app.analysis import randomness as r
from desktop_app.analysis.randomness import Spell, logged_spells, luck_band, report
from desktop_app.games.pennies.entry import ENTRY as PENNIES
from desktop_app.games.rps.entry import ENTRY as RPS
from desktop_app.match.play import play
from desktop_app.match.referee import Referee


def played(entry, names, rounds, seed, seat=0):
    referee = Referee(entry.game, seed)
    play(referee, [entry.player(name) for name in names], rounds)
    moves = referee.state.played
    return report(entry.game, [Spell(seat, moves[seat], moves[1 - seat])])


def counts(found, topic):
    return {each.choice: each.count for each in found.about(topic)}


def test_counts_pool_over_spells_but_no_step_crosses_a_break():
    found = report(RPS.game, [Spell(0, "RRPR", "SRSP"), Spell(1, "SS", "PR"), Spell(0, "", "")])
    assert found.rounds == 6
    assert counts(found, r.TOTALS) == {"R": 3, "P": 1, "S": 2}
    assert counts(found, r.REPEATS) == {r.STAY: 2, r.UP: 1, r.DOWN: 1}
    assert counts(found, r.WIN) == {r.STAY: 2, r.UP: 0, r.DOWN: 0}
    assert counts(found, r.DRAW) == {r.STAY: 0, r.UP: 1, r.DOWN: 0}
    assert counts(found, r.LOSS) == {r.STAY: 0, r.UP: 0, r.DOWN: 1}


def test_in_pennies_the_seat_decides_who_won_and_nobody_draws():
    matcher, other = (report(PENNIES.game, [Spell(seat, "HHT", "HTT")]) for seat in (0, 1))
    assert counts(matcher, r.WIN) == counts(other, r.LOSS) == {r.STAY: 1, r.CHANGE: 0}
    assert counts(matcher, r.LOSS) == counts(other, r.WIN) == {r.STAY: 0, r.CHANGE: 1}
    assert not matcher.about(r.DRAW)


def test_no_rounds_give_no_habits():
    found = report(RPS.game, [])
    assert (found.rounds, found.habits) == (0, ())
    assert all(each.too_few for each in found.findings)


@pytest.mark.parametrize("chance", [Fraction(1, 3), Fraction(1, 2)])
def test_the_band_keeps_its_risk_and_is_no_wider_than_it_must_be(chance):
    for tries in (*range(1, 60), 300, 1001):
        odds = [comb(tries, k) * chance**k * (1 - chance) ** (tries - k) for k in range(tries + 1)]
        low, high = luck_band(tries, float(chance), 0.003)
        inside = odds[low : high + 1]
        assert sum(inside) >= 0.997 > sum(each for each in inside if each > min(inside))


def test_a_very_long_match_shows_a_very_small_habit():
    rng = Random(1)
    mine, theirs = rng.choices("RPS", [35, 33, 32], k=100_000), rng.choices("RPS", k=100_000)
    strongest = report(RPS.game, [Spell(0, mine, theirs)]).habits[0]
    assert (strongest.topic, strongest.choice) == (r.TOTALS, "R")


@pytest.mark.parametrize("name", ["always-rock", "in-turn", "never-twice", "win-stay-lose-shift"])
def test_plain_habits_show_in_thirty_rounds(name):
    assert sum(bool(played(RPS, [name, "random"], 30, seed).habits) for seed in range(20)) >= 17


@pytest.mark.parametrize("entry", [RPS, PENNIES], ids=lambda entry: entry.id)
def test_even_totals_do_not_hide_win_stay(entry):
    found = played(entry, ["random", "win-stay-lose-shift"], 300, 1, seat=1)
    habits = {(each.topic, each.choice) for each in found.habits}
    assert (r.WIN, r.STAY) in habits
    assert r.TOTALS not in dict(habits)


@pytest.mark.parametrize("entry", [RPS, PENNIES], ids=lambda entry: entry.id)
@pytest.mark.parametrize(("rounds", "matches"), [(10, 500), (30, 1000), (300, 1000)])
def test_a_random_player_is_rarely_accused(entry, rounds, matches):
    """The opponent copies the last move, which ties every outcome to the step before it."""
    rng, accused = Random(rounds), 0
    for _ in range(matches):
        moves = rng.choices(entry.all_moves, k=rounds + 1)
        accused += bool(report(entry.game, [Spell(0, moves[1:], moves)]).habits)
    assert accused <= 0.05 * matches


@pytest.mark.parametrize(("entry", "reader"), [(RPS, "outcome-predictor"), (PENNIES, "shannon")])
def test_a_mind_reader_does_not_get_a_random_player_accused(entry, reader):
    accused = sum(bool(played(entry, ["random", reader], 30, seed).habits) for seed in range(400))
    assert accused <= 0.05 * 400


def worst_risks(longest, moves, risk):
    """For each length, how often the cleverest opponent sets off one test of what follows a win.

    Each round it chooses which step will win: the step that the test counts, or another.
    Worked backwards, over whether the last round was won, the tries and the count.
    """
    bands = np.array([luck_band(tries, 1 / moves, risk) for tries in range(longest + 1)])
    count = np.arange(longest + 1)
    value = np.array([(count < bands[:, :1]) | (count > bands[:, 1:])] * 2, float)
    for _ in range(longest):
        idle, hit, miss = value[:, :-1, :-1], value[:, 1:, 1:], value[:, 1:, :-1]
        untested = (idle[1] + (moves - 1) * idle[0]) / moves
        tested = np.maximum(hit[1] + miss[0], hit[0] + miss[1]) + (moves - 2) * miss[0]
        yield untested[0, 0]
        value = np.array([untested, tested / moves])


@pytest.mark.parametrize(("moves", "plain", "steered"), [(3, 6, 9), (2, 2, 2)])
def test_no_opponent_can_push_false_alarms_past_the_promise(moves, plain, steered):
    risk = r.FALSE_ALARMS / (plain + steered)
    assert risk < max(worst_risks(400, moves, risk)) <= (0.05 - plain * risk) / steered


@pytest.mark.parametrize(
    "damage", [("01", ("R",)), ("01", ("R", "X")), ("00", ("R", "R")), ("01", ([], {}))]
)
def test_a_damaged_round_in_a_log_is_a_break(damage):
    results = [("01", ("R", "P")), ("10", ("S", "R")), damage, ("01", ("P", "P"))]
    assert list(logged_spells(RPS.game, 1, results)) == [
        Spell(1, ("P", "S"), ("R", "R")),
        Spell(1, ("P",), ("P",)),
    ]
    assert not list(logged_spells(RPS.game, 7, results))
