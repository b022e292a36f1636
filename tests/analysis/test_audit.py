from random import Random

import pytest

from desktop_app.analysis.audit import THRESHOLD, Evidence, fair_ceiling
from desktop_app.core.catalogue import find
from desktop_app.core.game import score_range


def after(scores, ceiling=0, lowest=-1, highest=1):
    evidence = Evidence(ceiling, lowest, highest)
    for score in scores:
        evidence.add(score)
    return evidence


@pytest.mark.parametrize(
    ("game", "seat", "ceiling", "scores"),
    [
        ("monty-hall", 0, 2 / 3, (0, 1)),
        ("nil", 0, 0, (-1, 1)),
        ("nil", 1, 0, (-1, 1)),
        ("kuhn", 0, -1 / 18, (-2, 2)),
        ("kuhn", 1, 1 / 18, (-2, 2)),
        ("rps", 1, 0, (-1, 1)),
        ("pennies", 0, 0, (-1, 1)),
    ],
)
def test_the_ceiling_is_never_below_the_games_value(game, seat, ceiling, scores):
    rules = find(game).game
    assert ceiling - 1e-9 <= fair_ceiling(rules, seat) < ceiling + 0.002
    assert score_range(rules, seat) == scores


def test_bets_on_a_player_at_the_ceiling_gain_nothing_on_average():
    odds, past = {-2: 0.2, -1: 0.25, 1: 0.3, 2: 0.25}, [2, -1, 1, 2, -2, 2]
    ceiling = sum(score * chance for score, chance in odds.items())
    ahead = sum(p * after([*past, score], ceiling, -2, 2).wealth for score, p in odds.items())
    assert ahead == pytest.approx(after(past, ceiling, -2, 2).wealth)


@pytest.mark.parametrize("chance", [1 / 2, 2 / 3])
def test_looking_after_every_game_accuses_under_one_fair_player_in_a_thousand(chance):
    """Follows every run of wins and losses at once, and so gives the exact chance."""
    evidence, unaccused = Evidence(chance, 0, 1), [1.0]
    for games in range(1, 601):
        lost, won = [*unaccused, 0], [0, *unaccused]
        unaccused = [a * (1 - chance) + b * chance for a, b in zip(lost, won, strict=True)]
        bar = evidence.bar(games) or 2
        unaccused = [share for wins, share in enumerate(unaccused) if wins / games < bar]
    assert 0.2 / THRESHOLD < 1 - sum(unaccused) < 1 / THRESHOLD


def test_an_accusation_stands_when_the_luck_turns():
    evidence = after([1] * 30 + [-1] * 300)
    assert evidence.wealth < 1
    assert evidence.cheats
    assert evidence.p_value < 1 / THRESHOLD
    assert after([1] * evidence.caught_at).cheats
    assert not after([1] * (evidence.caught_at - 1)).cheats


def test_the_bar_is_where_the_accusing_begins():
    assert after([]).bar(0) is after([]).bar(5) is None
    bar = after([]).bar(100)
    for wins in range(55, 85):
        evidence = after([-1] * (100 - wins) + [1] * wins)
        assert evidence.cheats == (evidence.mean >= bar)


def test_middling_scores_above_the_bar_accuse_too():
    rng = Random(1)
    evidence = after(rng.choices((-1, 0, 1), (1, 2, 3), k=400))
    assert evidence.mean > evidence.bar(400)
    assert evidence.cheats


def test_long_runs_stay_within_a_float():
    assert 0 < after([1] * 3000).p_value < 1e-200
    assert after([-1] * 3000).p_value == 1


def test_an_impossible_score_is_refused():
    with pytest.raises(ValueError, match="score 2"):
        after([2])
