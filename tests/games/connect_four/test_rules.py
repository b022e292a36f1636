"""The rules of Connect Four, and its quick playout."""

from collections import Counter
from random import Random

import pytest

from desktop_app.games.connect_four.rules import (
    EMPTY,
    GAME,
    arguments,
    objection,
    open_columns,
    position,
    rows_of,
    to_move,
    turn_from,
)


def after(columns, board=EMPTY):
    for column in map(int, columns):
        assert column in open_columns(board)
        board = GAME.play(board, to_move(board), column)
    return board


def test_the_rules_agree_with_openspiel_over_random_games():
    peer, rng = pytest.importorskip("pyspiel").load_game("connect_four"), Random(1)
    endings = set()
    for _ in range(1500):
        ours, theirs = GAME.start(), peer.new_initial_state()
        while not theirs.is_terminal():
            seat = theirs.current_player()
            assert GAME.waiting(ours) == (seat,)
            assert list(GAME.moves(ours, seat)) == theirs.legal_actions()
            move = rng.choice(theirs.legal_actions())
            ours = GAME.play(ours, seat, move)
            theirs.apply_action(move)
        assert GAME.waiting(ours) == ()
        assert list(GAME.scores(ours)) == theirs.returns()
        drawn = ["".join(row).lower().replace(" ", ".") for row in rows_of(ours)]
        assert drawn == str(theirs).split()
        endings.add(GAME.scores(ours))
    assert endings == {(1, -1), (-1, 1), (0, 0)}


@pytest.mark.parametrize("columns", ["0101010", "0011223", "01122323353", "65544343313"])
def test_four_in_a_line_wins(columns):
    assert GAME.waiting(after(columns)) == ()
    assert GAME.scores(after(columns)) == (1, -1)


def test_a_line_does_not_run_on_into_the_next_column():
    assert GAME.waiting(after("1000" + "0506" + "0")) == (1,)


def test_a_playout_is_a_legal_game_to_its_end_from_anywhere():
    rng, endings = Random(1), set()
    for _ in range(3000):
        opening, _ = GAME.playout(EMPTY, rng)
        board = after(opening[: rng.randint(0, len(opening))])
        moves, scores = GAME.playout(board, rng)
        assert GAME.waiting(after(moves, board)) == ()
        assert GAME.scores(after(moves, board)) == scores
        endings.add(scores)
    assert len(endings) == 3


def test_a_playout_favours_no_open_column():
    rng, board = Random(1), after("222222")
    firsts = Counter(GAME.playout(board, rng)[0][0] for _ in range(12_000))
    assert firsts == pytest.approx(dict.fromkeys((0, 1, 3, 4, 5, 6), 2000), rel=0.07)


def test_a_students_board_leads_back_to_the_turn():
    board = after("3333334")
    [rows] = arguments(board)
    assert rows[5] == list("   XX  ")
    turn = turn_from(rows)
    assert (turn.seat, turn.view, turn.moves) == (1, board, (0, 1, 2, 4, 5, 6))
    assert "is full" in objection(3, [rows])
    assert "no column 7" in objection(7, [rows])


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ("X", "six rows"),
        ("X".ljust(42), "float"),
        ("O".rjust(42), "X starts"),
        ("XX".rjust(42), "take turns"),
        ("XXXXOOO".rjust(42), "already"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(given, why):
    with pytest.raises(ValueError, match=why):
        position(given)
