from fractions import Fraction
from random import Random
from statistics import fmean

from desktop_app.core.game import score_range
from desktop_app.games.trees.examples import four_or_forty, treasure_hunt
from desktop_app.games.trees.rules import Node, TreeGame
from desktop_app.players.chance import ExpectiminimaxPlayer
from desktop_app.players.simple import at_random
from desktop_app.solve.intervals import Mean
from desktop_app.solve.sampler import foreseen, sample
from tests.solve.chance_games import UNSEEN, HiddenCoin


def toss(heads, tails):
    half = Fraction(1, 2)
    return Node(
        "chance", children=tuple(Node("leaf", "", Fraction(n), half) for n in (heads, tails))
    )


def test_the_interval_holds_the_truth_about_95_times_in_100():
    game, rng = TreeGame(four_or_forty(40)), Random(1)
    tallies = [
        Mean(score_range(game, 0, (0,))).extend(
            sample(game, (), 0, 0, rng, at_random) for _ in range(200)
        )
        for _ in range(200)
    ]
    assert 0.93 < fmean(each.interval().holds(4.9) for each in tallies) < 0.995


def test_sampling_measures_the_policy_that_plays_on():
    game, rng = TreeGame(treasure_hunt()), Random(1)
    for policy, worth in ((ExpectiminimaxPlayer(game), 3), (at_random, 4.75)):
        tally = Mean().extend(sample(game, (), 0, 1, rng, policy) for _ in range(1500))
        assert abs(tally.value - worth) < 4 * tally.error < 0.6
    assert sample(game, (0,), 1, 1, rng, at_random) == -5


def test_the_policy_is_never_shown_the_secret():
    views = set()

    def spy(turn, rng):
        views.add(turn.view)
        return at_random(turn, rng)

    for seed in range(20):
        sample(HiddenCoin(), UNSEEN, 0, "wait", Random(seed), spy)
    assert views == {(None, ("wait",))}


def test_foresight_always_calls_the_coin_right_and_so_never_pays_to_look():
    for seed in range(20):
        values = foreseen(HiddenCoin(), UNSEEN, 0, Random(seed))
        assert values == {"take": 0.5, "wait": 1, "peek": 0.75}


def test_every_move_meets_the_same_luck_and_later_moves_know_it():
    call = Node("max", children=(toss(1, -1), toss(-1, 1)))
    game, rng = TreeGame(Node("max", children=(toss(1, -1), toss(1, -1), call))), Random(1)
    games = [foreseen(game, (), 0, rng) for _ in range(400)]
    assert {tuple(values.values()) for values in games} == {(1, 1, 1), (-1, -1, 1)}
    assert abs(fmean(values[0] for values in games)) < 0.15


def test_foresight_can_stop_at_a_depth():
    values = foreseen(TreeGame(treasure_hunt()), (), 0, Random(1), evaluate=len, depth=1)
    assert (values[0], values[1]) == (1, 2)
