from math import inf
from random import Random

import pytest

from desktop_app.analysis.proof import against_everyone
from desktop_app.games.tic_tac_toe.rules import EMPTY, GAME, open_squares, to_move
from desktop_app.solve.minimax import Minimax
from tests.games.tic_tac_toe.positions import IN_PLAY


def textbook(board, pruning, alpha=-inf, beta=inf):
    """The value and the positions visited, with nothing remembered."""
    if not open_squares(board):
        return GAME.scores(board)[0], 1
    seat, values, visited = to_move(board), [], 1
    for square in open_squares(board):
        value, count = textbook(GAME.play(board, seat, square), pruning, alpha, beta)
        values.append(value)
        visited += count
        alpha, beta = (alpha, min(beta, value)) if seat else (max(alpha, value), beta)
        if pruning and alpha >= beta:
            break
    return (min if seat else max)(values), visited


@pytest.mark.parametrize("pruning", [True, False])
def test_values_and_counts_are_the_textbooks(pruning):
    search = Minimax(GAME, pruning=pruning)
    for board in [EMPTY, *Random(1).sample(list(IN_PLAY), 150)]:
        assert search.search(board) == textbook(board, pruning)


def test_the_tree_adds_up_and_greys_only_what_was_pruned():
    search = Minimax(GAME)
    for node in search.branches(EMPTY):
        below = search.branches(node.state, node.window)
        assert [each.move for each in below] == list(open_squares(node.state))
        assert node.finding.visited == 1 + sum(
            each.finding.visited for each in below if each.finding
        )
    assert below[-1].finding is None
    assert all(each.finding for each in Minimax(GAME, pruning=False).branches(node.state))


@pytest.mark.parametrize("seat", [0, 1])
def test_none_of_its_best_moves_ever_loses(seat):
    assert against_everyone(GAME, seat, Minimax(GAME).best_moves).lost == 0


def test_it_wins_at_once_and_blocks_even_when_lost():
    search = Minimax(GAME)
    assert search.best_moves("XX O  O  ") == [2]
    assert search.best_moves("XO  X    ") == [8]
    assert search.best_moves(" O   XX  ") == [4]
