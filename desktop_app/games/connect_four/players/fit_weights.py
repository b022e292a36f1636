"""Make `threats.WEIGHTS` from nothing: `python -m <this module> [file for the last games]`.

Each round, the search plays itself from random openings with the last round's weights. A logistic
regression then finds the weights that best predict who won. The opening book depends on them.
"""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from desktop_app.games.connect_four.players import threats
from desktop_app.games.connect_four.players.deep_search import DeepSearch
from desktop_app.games.connect_four.players.threats import LINE_KINDS, EvaluationWeights
from desktop_app.games.connect_four.rules import BOTTOM, CELLS, EMPTY, GAME, Board, to_move

ROUNDS = ((2, 500), (2, 1500), (4, 2500))  # The depth of search, and the number of games.
RANDOM_MOVES = 6
NO_KNOWLEDGE = EvaluationWeights((0,) * 4, (0,) * 4, (0,) * 6, 0)
KIND_MASKS = [threats.line_masks(tuple(int(k == kind) for k in LINE_KINDS)) for kind in LINE_KINDS]


def self_play(weights: EvaluationWeights, depth: int, number: int) -> str:
    """The columns played in one game. Its number is its seed."""
    rng, board, columns = Random(f"{depth} {number}"), EMPTY, ""
    while moves := GAME.moves(board, to_move(board)):
        if len(columns) >= RANDOM_MOVES:
            *_, outlook = DeepSearch(board, weights=weights).deepen(depth)
            moves = outlook.best
        column = rng.choice(moves)
        board, columns = GAME.play(board, to_move(board), column), columns + str(column)
    return columns


def features(board: Board) -> list[int] | None:
    """What the weights multiply, in their order. None where the search would look further."""
    taken = board[0] | board[1]
    empty = CELLS ^ taken
    x, o = map(threats.reach_of, board)
    if (x[0] | o[0]) & empty & taken + BOTTOM:
        return None
    lines = [
        times * ((x[discs] & xs & ~o[1]).bit_count() - (o[discs] & os & ~x[1]).bit_count())
        for discs, times in ((1, 1), (2, threats.SECOND_DISC))
        for xs, os in KIND_MASKS
    ]
    return [*lines, *threats.threat_features(x[0] & empty, o[0] & empty), 1 - 2 * to_move(board)]


def examples(games: Iterable[str]) -> Iterator[list[float]]:
    """Each board's features, followed by X's result in that game, from 0 to 1."""
    for columns in games:
        boards = [EMPTY]
        for column in columns:
            boards.append(GAME.play(boards[-1], to_move(boards[-1]), int(column)))
        result = (GAME.scores(boards[-1])[0] + 1) / 2
        yield from ([*row, result] for row in map(features, boards[RANDOM_MOVES:-1]) if row)


def logistic(inputs: NDArray[np.float64], results: NDArray[np.float64]) -> NDArray[np.float64]:
    """The slopes of a logistic regression with a slight ridge penalty, by Newton's method."""
    inputs = np.column_stack([inputs, np.ones(len(inputs))])
    slopes = np.zeros(inputs.shape[1])
    for _ in range(12):
        # einsum keeps to one thread, which is much the quicker on a busy computer.
        chances = 1 / (1 + np.exp(-np.einsum("ni,i", inputs, slopes)))
        gradient = np.einsum("ni,n", inputs, results - chances) - slopes
        curvature = np.einsum("in,nj", inputs.T * (chances * (1 - chances)), inputs)
        slopes += np.linalg.solve(curvature + np.eye(len(slopes)), gradient)
    return slopes[:-1]


def fit(games: Iterable[str]) -> EvaluationWeights:
    """Lines can have only a few points, so theirs are rounded first and the rest fitted again."""
    table = np.array(list(examples(games)))
    lines, rest, results = table[:, :8], table[:, 8:-1], table[:, -1]
    slopes = logistic(table[:, :-1], results)[:8]
    points = np.rint(slopes.clip(0) * threats.MOST_A_LINE / slopes.max())
    unit, *others = logistic(np.column_stack([lines @ points, rest]), results)
    whole = tuple(round(each) for each in (*points, *others / unit))
    return EvaluationWeights(whole[:4], whole[4:8], whole[8:-1], whole[-1])


def main() -> None:
    weights = NO_KNOWLEDGE
    for depth, count in ROUNDS:
        games = [self_play(weights, depth, number) for number in range(count)]
        record = "\n".join([repr(tuple(weights)), *games, ""])
        weights = fit(games)
        print(weights, flush=True)
    for name in sys.argv[1:]:
        Path(name).write_text(record, encoding="ascii")


if __name__ == "__main__":
    main()
