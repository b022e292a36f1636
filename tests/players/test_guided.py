import subprocess
import sys
from itertools import product
from random import Random

import numpy as np
import pytest

from desktop_app.core.game import Turn
from desktop_app.core.resources import game_resource
from desktop_app.games.connect_four import rules as connect_four
from desktop_app.games.connect_four.encoding import ENCODING as FOUR_ENCODING
from desktop_app.games.connect_four.encoding import chances
from desktop_app.games.connect_four.rules import CELLS, GAME, cell, fours
from desktop_app.games.tic_tac_toe import rules as tic_tac_toe
from desktop_app.games.tic_tac_toe.encoding import ENCODING
from desktop_app.players.guided import GuidedPlayer, shipped, weights_of
from desktop_app.players.mcts import MctsPlayer
from desktop_app.players.minimax import MinimaxPlayer
from desktop_app.solve.network import Network
from tests.benchmarks.guided import points
from tests.paths import ROOT


def after(columns):
    state = GAME.start()
    for count, column in enumerate(columns):
        state = GAME.play(state, count % 2, int(column))
    seat = len(columns) % 2
    return Turn(seat, state, GAME.moves(state, seat))


def decide(columns, seed=0, **settings):
    return GuidedPlayer("connect-four", **settings)(after(columns), Random(seed))


@pytest.mark.parametrize("simulations", [1, 100])
@pytest.mark.parametrize(
    ("columns", "right"),
    [("010101", {0}), ("0101016", {1}), ("06060", {0}), ("030264", {1, 5})],
    ids=["wins", "wins second", "blocks", "resists"],
)
def test_it_wins_blocks_and_resists(columns, right, simulations):
    assert {decide(columns, seed, simulations=simulations).move for seed in range(4)} <= right


def test_when_lost_it_takes_the_slowest_loss():
    turn = tic_tac_toe.turn_from("XO  X    ")
    decision = GuidedPlayer("tic-tac-toe")(turn, Random(0))
    assert decision.move == 8
    assert "no escape" in decision.why.sentence


def test_it_shows_visits_beside_the_networks_own_priors():
    first, second = (decide("333333", seed, simulations=60).why.shape.rows for seed in (1, 2))
    moves, visits, won, priors = zip(*first, strict=True)
    assert (moves, sum(visits), sum(priors)) == ((0, 1, 2, 4, 5, 6), 60, pytest.approx(1))
    assert all(0 <= share <= 1 for share in won)
    assert priors == tuple(row[3] for row in second)


def test_a_seed_replays():
    assert decide("32", 5).why.shape.rows == decide("32", 5).why.shape.rows


def test_a_long_search_has_a_move_ready_early_and_a_limit_in_seconds_ends_it():
    early = next(GuidedPlayer("connect-four", seconds=600).steps(after(""), Random(0)))
    assert early.move in range(7)
    assert decide("", seconds=0.01).why.shape.seconds >= 0.01


def test_it_outplays_the_plain_search():
    guided, plain = GuidedPlayer("connect-four", simulations=50), MctsPlayer(GAME, simulations=50)
    assert points(GAME, guided, plain, range(10)) >= 7


def test_it_holds_perfect_tic_tac_toe_to_draws():
    game = tic_tac_toe.GAME
    assert points(game, GuidedPlayer("tic-tac-toe"), MinimaxPlayer(game), range(10)) == 5


def test_the_planes_mark_just_the_cells_that_would_make_four():
    rng = Random(1)
    for _ in range(20):
        state = GAME.start()
        while waiting := GAME.waiting(state):
            empty = CELLS & ~(state[0] | state[1])
            cells = [bit for at in product(range(7), range(6)) if (bit := cell(*at)) & empty]
            for discs in state:
                assert chances(discs, empty)[0] == sum(bit for bit in cells if fours(discs | bit))
            state = GAME.play(state, *waiting, rng.choice(connect_four.open_columns(state)))


def test_symmetries_turn_the_inputs_and_the_moves_together():
    encoding, board = ENCODING, "XO   X   "
    turned = ["".join(board[at] for at in moves) for _, moves in encoding.symmetries]
    assert len(set(turned)) == 8
    for each, (cells, _) in zip(turned, encoding.symmetries, strict=True):
        assert np.array_equal(encoding.inputs(each), encoding.inputs(board)[cells])


def test_wrong_weights_are_refused_with_the_cause():
    with pytest.raises(ValueError, match="different game"):
        GuidedPlayer("connect-four", weights=weights_of(shipped("tic-tac-toe")))
    for text in ("", "é", "not weights"):
        with pytest.raises(ValueError, match="damaged"):
            GuidedPlayer("tic-tac-toe", weights=text)


def test_the_script_trains_a_network_like_the_shipped_one(tmp_path):
    script = ROOT / "packaging" / "data" / "train_connect_four.py"
    file = tmp_path / "network.npz"
    subprocess.run([sys.executable, script, file, "--rounds", "2"], check=True, capture_output=True)
    trained, model = Network.from_bytes(file.read_bytes()), shipped("connect-four")
    assert [each.shape for each in trained.weights] == [each.shape for each in model.weights]
    rng, positions = Random(0), []
    for _ in range(50):
        state = GAME.start()
        while waiting := GAME.waiting(state):
            positions.append(FOUR_ENCODING.inputs(state))
            state = GAME.play(state, *waiting, rng.choice(connect_four.open_columns(state)))
    (scores, values), (best, worth) = trained(np.stack(positions)), model(np.stack(positions))
    # Untrained networks reach about 0.2 on both.
    assert np.corrcoef(values, worth)[0, 1] > 0.6
    assert np.mean(scores.argmax(axis=1) == best.argmax(axis=1)) > 0.35
    assert file.stat().st_size == game_resource("connect-four", "network.npz").stat().st_size < 2e6
