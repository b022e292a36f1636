"""What "Searching by sampling" claims is what the program does."""

import re
from random import Random

from desktop_app.core.game import Turn
from desktop_app.games.connect_four import rules as connect_four
from desktop_app.games.connect_four.entry import ENTRY as CONNECT_FOUR
from desktop_app.solve.mcts import EXPLORATION, Search, ucb
from tests.lessons.shipped import drawn, lesson_text, set_up

SAMPLING = lesson_text("connect-four", "searching-by-sampling")


def decide(player, board, seed=0):
    turn = Turn(connect_four.to_move(board), board, connect_four.open_columns(board))
    return CONNECT_FOUR.player(player)(turn, Random(seed))


def test_how_the_lines_of_play_multiply():
    assert f"make {connect_four.COLUMNS**5:,} lines" in SAMPLING
    assert f"[x] About {round(connect_four.COLUMNS**10 / 1e6, -1):.0f} million" in SAMPLING


def test_the_ucb_sums():
    for wins, visits in ((54, 90), (4, 10)):
        score, share = ucb(wins, visits, 100, EXPLORATION), wins / visits
        assert f"{share:.2f} + {score - share:.2f} = {score:.2f}" in SAMPLING
    for name, wins in (("A", 0), ("B", 1), ("C", 1)):
        assert f"{name}: {ucb(wins, 1, 3, EXPLORATION):.2f}" in drawn(
            "connect-four", "three-playouts"
        )
    for wins, visits in ((0, 1), (2, 2), (1, 1)):
        assert re.search(f"scores (only )?{ucb(wins, visits, 4, EXPLORATION):.2f}", SAMPLING)


def test_with_no_bonus_two_moves_take_most_visits():
    def busiest(exploration, seed):
        search = Search(connect_four.GAME, connect_four.EMPTY, Random(seed), exploration)
        search.run(100)
        return sum(sorted(visits for _, visits, _ in search.tally())[-2:])

    assert min(busiest(0, seed) for seed in range(20)) > 50
    assert max(busiest(100, seed) for seed in range(5)) < 33


def test_sampling_misses_the_win_that_alpha_beta_proves():
    weak, strong = (
        set_up("connect-four", "searching-by-sampling", "Where sampling is weak"),
        set_up("connect-four", "searching-by-sampling", "Where sampling is strong"),
    )
    assert weak.position == strong.position
    proof = decide(strong.players[0], strong.position)
    assert f"starting in column {proof.move}" in SAMPLING
    assert "wins against any defence" in proof.why.sentence
    assert "with four more discs" in SAMPLING
    assert proof.why.shape.depth == 2 * 4 - 1
    moves = [decide(weak.players[0], weak.position, seed).move for seed in range(10, 22)]
    assert moves.count(proof.move) <= 4
