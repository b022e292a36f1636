from itertools import combinations
from random import Random

import pytest

from desktop_app.match.tournament import margins


def at_random(rng, rounds):
    return rng.choices((-1, 0, 1), k=rounds)


def decided_at_once(rng, rounds):
    return [rng.choice((-1, 0, 1))] * rounds


def partly_decided(rng, rounds):
    return rng.choices((-1, 0, 1), rng.choice([(1, 1, 2), (2, 1, 1)]), k=rounds)


def ranked(match, rng, bots=30, rounds=100):
    samples = {bot: [] for bot in range(bots)}
    opening = margins.opening(rounds, [0], repeated=True)
    for pair in combinations(samples, 2):
        scores = match(rng, rounds)
        times = margins.replays(bots - 1, rounds, repeated=True)
        again = [margins.mean(match(rng, opening)) for _ in range(times)]
        for bot, sign in zip(pair, (1, -1), strict=True):
            sample = margins.sample([sign * s for s in scores], opening, repeated=True, lucky=True)
            sample.openings += [sign * each for each in again]
            samples[bot].append(sample)
    scores = {
        bot: (margins.mean([each.mean for each in own]), margins.margin(own, repeated=True))
        for bot, own in samples.items()
    }
    return margins.standings(scores, [])


@pytest.mark.parametrize("match", [at_random, decided_at_once, partly_decided])
def test_thirty_identical_bots_rarely_crown_a_champion_and_margins_cover_the_truth(match):
    rng = Random(1)
    events = [ranked(match, rng) for _ in range(20)]
    assert sum(standings[1].rank != 1 for standings in events) <= 1
    covered = [abs(each.score) <= each.margin for standings in events for each in standings]
    assert 0.85 < sum(covered) / len(covered) < 0.99


def test_ties_do_not_chain():
    standings = margins.standings({n: (-n, 0.6) for n in range(6)}, [6])
    assert [each.rank for each in standings] == [1, 1, 3, 3, 5, 5, None]
    assert standings[-1].score <= standings[-2].score
