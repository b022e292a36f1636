import pytest

from desktop_app.core.catalogue import GAMES
from desktop_app.core.game import score_range
from desktop_app.games.trees.rules import TreeGame, from_data
from desktop_app.match.play import play
from desktop_app.match.referee import Referee


@pytest.mark.parametrize("entry", GAMES.values(), ids=GAMES)
def test_random_play_reaches_both_ends_of_the_range_and_no_further(entry):
    referee = Referee(entry.game, 1)
    play(referee, [entry.player("random")] * entry.game.seats, 200)
    for seat in range(entry.game.seats):
        scores = [result.scores[seat] for result in referee.record.results]
        assert (min(scores), max(scores)) == score_range(entry.game, seat)


def test_a_branch_has_the_range_of_the_leaves_that_it_can_reach():
    def leaf(value, odds=0):
        return {"kind": "leaf", "value": value, "odds": odds}

    toss = {"kind": "chance", "children": [leaf(10, "1/4"), leaf(-2, "3/4"), leaf(99, 0)]}
    game = TreeGame(from_data({"kind": "max", "children": [toss, leaf(20)]}))
    assert score_range(game, 0) == (-2, 20)
    assert score_range(game, 1, (0,)) == (-10, 2)
    assert score_range(game, 0, (1,)) == (20, 20)
