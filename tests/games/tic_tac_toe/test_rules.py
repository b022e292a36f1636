from collections import Counter
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from desktop_app.games.tic_tac_toe.players.menace import upright
from desktop_app.games.tic_tac_toe.rules import EMPTY, GAME, open_squares, position, to_move
from desktop_app.student_lib import eight_rules
from tests.games.tic_tac_toe.positions import ALL_POSITIONS, IN_PLAY


def test_the_games_and_positions_are_as_counted():
    @cache
    def endings(board):
        if not open_squares(board):
            return Counter([GAME.scores(board)[0]])
        return sum(
            (endings(GAME.play(board, to_move(board), s)) for s in open_squares(board)), Counter()
        )

    assert endings(EMPTY) == {1: 131_184, -1: 77_904, 0: 46_080}
    assert len(ALL_POSITIONS) == 5478
    assert len({upright(board)[0] for board in ALL_POSITIONS}) == 765


@given(st.text("XO ", min_size=9, max_size=9))
def test_a_position_can_be_set_up_exactly_if_play_can_reach_it(board):
    try:
        assert position(list(board)) in IN_PLAY
    except ValueError:
        assert board not in IN_PLAY


def test_the_student_module_agrees_with_the_game_and_changes_no_board():
    for board in ALL_POSITIONS:
        marks = list(board)
        assert eight_rules.winner(marks) == {1: "X", -1: "O", 0: None}[GAME.scores(board)[0]]
        assert eight_rules.whose_turn(marks) == "XO"[to_move(board)]
        for rule in range(1, 9):
            assert set(eight_rules.rule(rule, marks, "X")) <= set(eight_rules.empty_squares(marks))
        assert marks == list(board)


@pytest.mark.parametrize(
    ("rule", "board", "me", "squares"),
    [
        (1, "X..O.XO.X", "X", [2, 4]),
        (1, "O.XX.XO..", "X", [4, 8]),
        (2, ".OOX..XX.", "O", [8, 0]),
        (4, "X...O...X", "O", [1, 3, 5, 7]),
        (4, ".O...XX..", "O", [2, 4]),
        (6, "X.X.O....", "O", [8, 6]),
    ],
)
def test_rules_list_their_squares_in_the_published_order(rule, board, me, squares):
    found = eight_rules.rule(rule, list(board.replace(".", " ")), me)
    assert found == squares
