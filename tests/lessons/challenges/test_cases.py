import subprocess
import sys
from functools import cache

import pytest

from desktop_app.api import player
from desktop_app.student_lib.eight_rules import empty_squares, other, winner
from desktop_app.student_lib.rps import beat
from tests.lessons.challenges.answering import CASES


def right(challenge, given):
    return next(case.right for case in CASES[challenge].cases() if case.given.endswith(given))


def test_listing_the_challenges_does_not_load_the_runner():
    code = "import sys, desktop_app.lessons.challenges; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "desktop_app.sandbox" not in loaded
    assert "rps.cases" not in loaded


@pytest.mark.parametrize(
    ("challenge", "given", "wanted"),
    [
        ("best-reply", "0, 5, 5", ("S",)),
        ("best-reply", "5, 0, 0", ("P",)),
        ("best-reply", "2, 5, 4", ("S",)),
        ("best-reply", "3, 3, 3", ("R", "P", "S")),
        ("beat-the-predictor", "mine RPR", ("R",)),
        ("beat-the-predictor", "mine RRRR", ("S",)),
        ("counter", "R R R R R R R R R R", ("I won 9 of 10",)),
        ("counter", "S S S S S S S S S S", ("I won 10 of 10",)),
        ("counter", "R P S R P S R P S R", ("I won 0 of 10",)),
        ("find-the-forks", "X../.O./..X, mark = 'X'", ([2, 6],)),
        ("stop-the-fork", "X../.O./..X, me = 'O'", (1, 3, 5, 7)),
    ],
)
def test_the_lessons_examples_hold(challenge, given, wanted):
    assert right(challenge, given) == wanted


def predictors_moves(its_own, students):
    return {player("rps", "predictor", seed)(students, its_own) for seed in range(12)}


def test_the_histories_are_ones_that_the_real_predictor_could_play():
    for case in list(CASES["beat-the-predictor"].cases())[::9]:
        theirs, mine = case.inputs
        assert len(theirs) == len(mine)
        assert [beat(move) for move in predictors_moves(theirs, mine)] == list(case.right)
        for played in range(min(8, len(mine))):
            assert theirs[played] in predictors_moves(theirs[:played], mine[:played])


@cache
def loses(board, square, me):
    board = (*board[:square], me, *board[square + 1 :])
    if winner(board):
        return False
    return any(wins(board, reply, other(me)) for reply in empty_squares(board))


@cache
def wins(board, square, me):
    board = (*board[:square], me, *board[square + 1 :])
    replies = empty_squares(board)
    return bool(winner(board) or (replies and all(loses(board, r, other(me)) for r in replies)))


def test_every_square_that_does_not_lose_stops_the_fork():
    threats = [case for case in CASES["stop-the-fork"].cases() if case.right != (-1,)]
    assert threats
    for case in threats:
        board, me = case.inputs
        safe = [each for each in empty_squares(board) if not loses(tuple(board), each, me)]
        assert list(case.right) == safe


def test_positions_where_rule_four_goes_wrong_are_left_out():
    assert " O   XX  " not in {case.board for case in CASES["stop-the-fork"].cases()}
