from itertools import islice
from random import Random

import pytest

from desktop_app.games.tic_tac_toe.rules import EMPTY, GAME, open_squares, place, turn_from
from desktop_app.games.tic_tac_toe.training import measure, train
from desktop_app.players.guided import GuidedPlayer, shipped, weights_of
from desktop_app.sandbox.background import in_background
from desktop_app.solve.self_play import losses


def lost_games(player, seat, board=EMPTY):
    if not GAME.waiting(board):
        return GAME.scores(board)[seat] < 0
    turn = turn_from(board)
    moves = [player(turn, Random()).move] if turn.seat == seat else turn.moves
    return sum(lost_games(player, seat, GAME.play(board, turn.seat, move)) for move in moves)


def ways_to_lose(news):
    player = GuidedPlayer("tic-tac-toe", weights=news["weights"])
    return lost_games(player, 0) + lost_games(player, 1)


def test_it_trains_in_the_background_until_it_cannot_lose():
    work, heard = in_background("desktop_app.games.tic_tac_toe.training:train", 2, first=None), []
    with pytest.raises(StopIteration) as end:
        while True:
            heard.append(next(work))
    last = end.value.value
    first_point, *_, last_point = last["curve"]
    assert first_point[0] == 0 and min(first_point[1:]) > 0
    assert last_point[:3] == [last["games"], 0, 0] and last_point[3] < first_point[3]
    assert (last["done"], ways_to_lose(last)) == (1, 0)
    assert sum(last["priors"]) == pytest.approx(1)
    done = [news["done"] for news in heard if news]
    assert done == sorted(done) and done[0] == 0


def test_a_seed_replays_and_the_weights_play_as_measured():
    first, second = islice(train(7), 2)
    assert first["priors"] == pytest.approx([1 / 9] * 9, abs=0.04)
    assert ways_to_lose(second) == second["curve"][-1][2] > 0
    assert next(train(7))["curve"] == first["curve"] == second["curve"][:1]


def test_the_shipped_network_cannot_lose():
    assert measure(weights_of(shipped("tic-tac-toe"))) == (0, 0)


def test_the_chance_of_losing_agrees_with_real_games():
    rng, lost = Random(1), 0
    for count in range(4000):
        board, seat = EMPTY, count % 2
        while squares := open_squares(board):
            [mover] = GAME.waiting(board)
            board = place(board, squares[0] if mover == seat else rng.choice(squares), "XO"[mover])
        lost += GAME.scores(board)[seat] < 0
    share, _ = losses(GAME, lambda board, seat: open_squares(board)[0])
    assert share == pytest.approx(lost / 4000, abs=0.03)
