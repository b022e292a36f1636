from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from desktop_app.games.rps.entry import ENTRY as RPS
from desktop_app.match.tournament import margins
from desktop_app.match.tournament.model import Standing, TournamentPlan
from desktop_app.match.tournament.schedule import enough_trials
from desktop_app.solve.intervals import Mean

POSSIBLE = (-1, 1)


def rare(chance):
    return lambda rng: -1 if rng.random() < chance else 1, 1 - 2 * chance


# A match's score, and its long-run mean.
MATCHES = {
    "luck in every round": (lambda rng: rng.gauss(0, 0.06), 0),
    "one draw decides": (lambda rng: rng.choice((-1, 0, 1)), 0),
    "late luck": (lambda rng: 0.6 + 0.4 * rng.choice((-1, 0, 1)), 0.6),
    **{f"a loss in {n}": rare(1 / n) for n in (6, 20, 50, 200)},
}


def sample(scores, counted):
    return margins.Sample(Mean(POSSIBLE).extend(scores[:counted]), Mean(POSSIBLE).extend(scores))


def trials_for(bots, rounds, games):
    return enough_trials(RPS, TournamentPlan("rps", rounds, games, 0), bots)


@pytest.mark.parametrize("alone", [False, True], ids=["every pairing", "one pairing"])
@pytest.mark.parametrize(
    ("bots", "rounds", "games"), [(2, 200, 120), (2, 10**5, 1), (7, 1000, 1), (34, 1000, 1)]
)
@pytest.mark.parametrize("kind", MATCHES)
def test_margins_hold_the_long_run_mean(kind, bots, rounds, games, alone):
    (match, mean), rng, trials = MATCHES[kind], Random(1), trials_for(bots, rounds, games)
    lucky, held = 1 if alone else bots - 1, 0
    steady = [sample([0.0] * trials, games)] * (bots - 1 - lucky)
    for _ in range(150):
        own = [sample([match(rng) for _ in range(trials)], games) for _ in range(lucky)] + steady
        held += abs(margins.score(own) - mean * lucky / (bots - 1)) <= margins.margin(own)
    assert held >= 0.9 * 150


@pytest.mark.parametrize("bots", [2, 3, 12])
@pytest.mark.parametrize("kind", ["luck in every round", "one draw decides"])
def test_identical_bots_get_like_margins_and_rarely_a_sole_winner(kind, bots):
    rng, trials, crowned = Random(1), trials_for(bots, 200, 5), 0
    for _ in range(100):
        own = {bot: [] for bot in range(bots)}
        for one, other in combinations(own, 2):
            scores = [MATCHES[kind][0](rng) for _ in range(trials)]
            own[one].append(sample(scores, trials))
            own[other].append(sample([-each for each in scores], trials))
        table = margins.ranked(
            Standing(bot, margins.score(each), margins.margin(each), None)
            for bot, each in own.items()
        )
        crowned += table[1].rank != 1
        assert max(each.margin for each in table) < 1.5 * min(each.margin for each in table)
    assert crowned <= 4


def test_margins_are_little_wider_than_the_luck_when_there_is_plenty():
    rng = Random(1)
    runs = [
        [sample([rng.choice((-1, 1)) for _ in range(20)], 20) for _ in range(6)] for _ in range(20)
    ]
    assert fmean(map(margins.margin, runs)) < 1.3 * 1.96 / 120**0.5


def ranks(figures, house=()):
    standings = [Standing(n, *each, None) for n, each in enumerate(figures)]
    return [each.rank for each in margins.ranked(standings, house)]


def test_ties_do_not_chain():
    assert ranks([(-n, 0.6) for n in range(6)]) == [1, 1, 3, 3, 5, 5]


def winners(figures, house=()):
    table = margins.ranked((Standing(n, *each, None) for n, each in enumerate(figures)), house)
    return [each.entrant for each in margins.winners(table, house)]


def test_no_bot_wins_alone_while_another_student_is_within_luck_of_it():
    assert winners([(0.5, 0.02), (0.4, 0.02), (0.3, 0.25)]) == [0, 2]
    assert ranks([(0.5, 0.1), (0.31, 0.1), (0.29, 0.1), (0, 0.1)], house={0}) == [1, 2, 2, 4]
    assert ranks([(0.5, 0.1), (0.4, 0.1), (0.35, 0.1), (0, 0.1)], house={0}) == [1, 1, 1, 4]


def test_bots_that_share_a_rank_all_overlap_and_winners_are_those_that_reach_the_best():
    rng = Random(1)
    for _ in range(1000):
        figures = [(rng.randrange(12) / 8, rng.choice((0, 1, 2, 5)) / 16) for _ in range(7)]
        house = set(rng.sample(range(7), rng.randrange(4)))
        table = margins.ranked((Standing(n, *each, None) for n, each in enumerate(figures)), house)
        for one, other in combinations(table, 2):
            assert one.score >= other.score and one.rank <= other.rank
            if one.rank == other.rank:
                assert one.score - one.margin <= other.score + other.margin
            else:
                assert one.score > other.score
        best, *rest = (each for each in table if each.entrant not in house)
        near = [each for each in rest if each.score + each.margin >= best.score - best.margin]
        assert margins.winners(table, house) == [best, *near]


@pytest.mark.parametrize(
    ("kind", "trials", "steady"),
    [("one draw decides", 24, 0), ("one draw decides", 60, 4), ("luck in every round", 24, 0)],
)
def test_two_identical_bots_crown_one_in_under_1_tournament_of_80(kind, trials, steady):
    """Each score is the other's mirror image, as it is beside house bots that bring no luck."""
    rng, crowned, rest = Random(1), 0, [sample([1.0], 1)._replace(exact=True)] * steady
    for _ in range(2000):
        scores = [MATCHES[kind][0](rng) for _ in range(trials)]
        means = (Mean(POSSIBLE).extend(sign * each for each in scores) for sign in (1, -1))
        own = ([margins.Sample(each, each), *rest] for each in means)
        table = margins.ranked(
            Standing(bot, margins.score(each), margins.margin(each), None)
            for bot, each in enumerate(own)
        )
        crowned += table[1].rank != 1
    assert crowned < 2000 / 80


def test_an_interval_stops_at_what_is_possible():
    assert margins.interval(Standing(0, 0.875, 0.25, 1), POSSIBLE) == (0.625, 1)
