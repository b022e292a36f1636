from itertools import count
from math import inf
from random import Random

import pytest

from desktop_app.games.connect_four import rules as connect_four
from desktop_app.games.connect_four.players.evaluation import evaluate
from desktop_app.games.tic_tac_toe import rules as tic_tac_toe
from desktop_app.solve import alpha_beta
from desktop_app.solve.alpha_beta import SURE, WIN, AlphaBetaSearch, row
from desktop_app.solve.minimax import Minimax

FOUR = connect_four.GAME


def states(game, how_many, longest):
    rng = Random(1)
    for _ in range(how_many):
        state = game.start()
        for _ in range(rng.randrange(longest)):
            [seat] = game.waiting(state)
            after = game.play(state, seat, rng.choice(game.moves(state, seat)))
            state = after if game.waiting(after) else state
        yield state


def plainly(state, depth, keep, ply=1):
    """The textbook search, with no table and no alpha-beta."""
    if not FOUR.waiting(state):
        return FOUR.scores(state)[0] * (WIN - ply)
    if depth == 0:
        return evaluate(state)
    [seat] = FOUR.waiting(state)
    afters = [FOUR.play(state, seat, move) for move in FOUR.moves(state, seat)]
    afters.sort(key=lambda after: plainly(after, 0, keep), reverse=not seat)
    return (min if seat else max)(plainly(each, depth - 1, keep, ply + 1) for each in afters[:keep])


@pytest.mark.parametrize(("keep", "table_size"), [(None, 10**6), (None, 20), (2, 10**6)])
def test_every_row_agrees_with_the_plain_search(keep, table_size, monkeypatch):
    monkeypatch.setattr(alpha_beta, "TABLE_SIZE", table_size)
    for state in states(FOUR, 15, 36):
        *_, outlook = AlphaBetaSearch(FOUR, evaluate, keep=keep).deepen(state, 4)
        [seat] = FOUR.waiting(state)
        kept = [each for each in outlook.rows if each[1] is not None]
        assert len(kept) == min(keep or 7, len(outlook.rows))
        for move, shown, kind in kept:
            value = plainly(FOUR.play(state, seat, move), outlook.depth - 1, keep) * (1 - 2 * seat)
            assert value <= shown if kind == "at most" else (move, shown, kind) == row(move, value)
            assert value <= outlook.value
            if outlook.value > -SURE:
                assert (move in outlook.best) == (value == outlook.value)


def test_with_no_limit_it_plays_tic_tac_toe_as_minimax_does():
    game = tic_tac_toe.GAME
    perfect = Minimax(game)
    for state in states(game, 25, 9):
        *_, outlook = AlphaBetaSearch(game, lambda board: board.find("X")).deepen(state)
        assert set(outlook.best) <= set(perfect.best_moves(state))
        assert outlook.to_the_end or abs(outlook.value) > SURE


def test_an_endless_guess_is_not_taken_for_a_win():
    *_, outlook = AlphaBetaSearch(FOUR, lambda board: inf).deepen(FOUR.start(), 3)
    assert outlook.depth == 3
    assert {kind for _, _, kind in outlook.rows} == {"exact"}


def test_it_reports_often_and_time_between_reports_is_not_counted():
    ticks, away, times = count(), 0, [0]
    search = AlphaBetaSearch(FOUR, evaluate, clock=lambda: next(ticks) / 100_000 + away)
    for outlook in search.deepen(FOUR.start(), seconds=0.05):
        assert outlook.seconds - times[-1] < 0.003
        times.append(outlook.seconds)
        away += 60
    assert 0.05 <= outlook.seconds < 0.053
    assert outlook.depth > 2


def test_however_short_the_time_it_looks_one_move_ahead():
    search = AlphaBetaSearch(FOUR, evaluate, clock=count().__next__)
    *_, outlook = search.deepen(FOUR.start(), seconds=0.001)
    assert (outlook.depth, outlook.best) == (1, (3,))
