"""`self_play_games.txt` is what `fit_weights` writes: the weights that played, then its games."""

from ast import literal_eval
from operator import mul
from pathlib import Path

from desktop_app.games.connect_four.players import fit_weights
from desktop_app.games.connect_four.players.deep_search import DeepSearch
from desktop_app.games.connect_four.players.threats import WEIGHTS, EvaluationWeights, reach_of
from desktop_app.games.connect_four.rules import EMPTY, GAME, open_columns, to_move

PLAYED_BY, *GAMES = Path(__file__).with_name("self_play_games.txt").read_text().splitlines()


def test_the_shipped_weights_are_the_fit_to_the_recorded_games():
    assert fit_weights.fit(GAMES) == WEIGHTS


def test_the_script_still_plays_the_recorded_games():
    weights, (depth, count) = EvaluationWeights(*literal_eval(PLAYED_BY)), fit_weights.ROUNDS[-1]
    assert len(GAMES) == count
    for number in range(0, count, count // 10):
        assert fit_weights.self_play(weights, depth, number) == GAMES[number]


def test_the_search_judges_by_the_features_that_were_fitted():
    points = (*WEIGHTS.first_disc, *WEIGHTS.second_disc, *WEIGHTS.threats, WEIGHTS.tempo)
    compared = 0
    for columns in GAMES[:40]:
        board = EMPTY
        for count, column in enumerate(columns[:-1], 1):
            board = GAME.play(board, to_move(board), int(column))
            if len(open_columns(board)) == 7 and (features := fit_weights.features(board)):
                discs = board[::-1] if to_move(board) else board
                search = DeepSearch(board)._value(*discs, *map(reach_of, discs), count, 0, 0, 0)
                try:
                    next(search)
                except StopIteration as done:
                    assert done.value * features[-1] == sum(map(mul, points, features))
                    compared += 1
    assert compared > 200
