"""The tree search as a player, and Connect Four's levels."""

from itertools import count
from random import Random

import pytest

from desktop_app.core.catalogue import GAMES
from desktop_app.core.game import Turn
from desktop_app.games.connect_four.rules import EMPTY, GAME, open_columns, to_move
from desktop_app.match.play import play
from desktop_app.match.referee import Referee
from desktop_app.players import mcts

ENTRY = GAMES["connect-four"]


def turn_after(columns):
    board = EMPTY
    for column in columns:
        board = GAME.play(board, to_move(board), int(column))
    return Turn(to_move(board), board, open_columns(board))


def decide(spec, columns="", seed=1):
    return ENTRY.player(spec)(turn_after(columns), Random(seed))


def visits(decision):
    return sum(row[1] for row in decision.why.shape.rows)


@pytest.fixture
def clock(monkeypatch):
    """Time passes only when someone looks, 0.1 ms a look."""
    ticks = count()
    monkeypatch.setattr(mcts, "perf_counter", lambda: next(ticks) / 10_000)
    return ticks


@pytest.mark.parametrize(
    ("spec", "total"),
    [("mcts", 2000), ("mcts:simulations=1", 1), ("mcts:simulations=77,seconds=600", 77)],
)
def test_it_shares_out_the_simulations_asked_for(spec, total):
    decision = decide(spec, "222222")
    assert [row[0] for row in decision.why.shape.rows] == [0, 1, 3, 4, 5, 6]
    assert visits(decision) == total


def test_time_between_steps_does_not_count(clock):
    steps = []
    for decision in ENTRY.player("mcts:seconds=0.02").steps(turn_after(""), Random(1)):
        steps.append(decision)
        for _ in range(1000):
            next(clock)
    assert len(steps) > 5
    assert [visits(each) for each in steps] == sorted({visits(each) for each in steps})
    assert steps[-1].why.shape.seconds == pytest.approx(0.02, abs=0.001)


def test_the_clock_does_not_change_a_counted_search(request):
    rows = decide("mcts:simulations=500").why.shape.rows
    request.getfixturevalue("clock")
    assert decide("mcts:simulations=500").why.shape.rows == rows


def test_more_exploration_spreads_the_visits():
    def most(exploration):
        return max(row[1] for row in decide(f"mcts:exploration={exploration}").why.shape.rows)

    assert most(0.3) > most(1.4) > most(50)


@pytest.mark.parametrize(
    ("columns", "words"),
    [("", "the most"), ("606060", "a win"), ("60606", "keep from losing"), ("030264", "fewest")],
)
def test_it_gives_its_real_reason(columns, words):
    assert words in decide("mcts:simulations=200", columns).why.sentence


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_every_level_takes_a_win_and_blocks_a_straight_line(level):
    for seed in range(3):
        assert decide(level, "606060", seed).move == 6
        assert decide(level, "60606", seed).move == 6
        assert decide(level, "00112", seed).move == 3


def test_easy_can_miss_a_slanting_line():
    blocks = [decide("easy", "01122323364", seed).move == 3 for seed in range(100)]
    assert 40 < sum(blocks) < 85


@pytest.mark.parametrize(
    ("stronger", "weaker", "games"),
    [("easy", "random", 30), ("medium", "easy", 10), ("hard", "medium", 2)],
)
def test_each_level_beats_the_last(stronger, weaker, games):
    wins = 0
    for seat, names in enumerate([(stronger, weaker), (weaker, stronger)]):
        referee = Referee(GAME, seat)
        play(referee, [ENTRY.player(name) for name in names], games)
        wins += referee.record.wins[seat]
    assert wins >= 0.75 * 2 * games
