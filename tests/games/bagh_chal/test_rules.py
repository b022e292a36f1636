import json
from collections import Counter
from itertools import cycle, product
from random import Random

import pytest

from desktop_app.games.bagh_chal.rules import (
    ALL_MOVES,
    GAME,
    START,
    after,
    arguments,
    ending,
    legal_moves,
    position,
    turn_from,
)


def written(text):
    return position(text.replace("/", "").replace(".", " "))


class Naive:
    """The rules again, on a grid, with the board's slanting lines written out."""

    LINES = (
        *((0, 6, 12, 18, 24), (4, 8, 12, 16, 20)),
        *((2, 6, 10), (2, 8, 14), (10, 16, 22), (14, 18, 22)),
        *(tuple(range(5 * n, 5 * n + 5)) for n in range(5)),
        *(tuple(range(n, 25, 5)) for n in range(5)),
    )

    def __init__(self):
        self.board, self.side = list("T   T" + " " * 15 + "T   T"), "G"
        self.in_hand, self.captured, self.seen = 20, 0, Counter()

    def options(self):
        """Each move, with the goat that it captures."""
        board, found = self.board, {}
        if self.side == "G" and self.in_hand:
            return {(None, point): None for point in range(25) if board[point] == " "}
        for line, way in product(self.LINES, (1, -1)):
            points = line[::way]
            for at, start in enumerate(points):
                ahead = "".join(board[point] for point in points[at : at + 3])
                if ahead.startswith(self.side + " "):
                    found[start, points[at + 1]] = None
                if ahead == "TG " and self.side == "T":
                    found[start, points[at + 2]] = points[at + 1]
        return found

    def play(self, move):
        over, (start, end) = self.options()[move], move
        for emptied in {over, start} - {None}:
            self.board[emptied] = " "
        self.in_hand -= start is None
        self.captured += over is not None
        self.board[end], self.side = self.side, "T" if self.side == "G" else "G"
        self.seen[(*self.board, self.side, self.in_hand)] += 1

    def scores(self):
        if self.captured == 5 or not self.options():
            return (-1, 1) if self.side == "G" else (1, -1)
        return (0, 0) if 3 in self.seen.values() or self.seen.total() == 200 else None


def test_games_agree_with_a_naive_version_move_by_move():
    luck, endings = Random(0), Counter()
    for game in range(60):
        state, naive = START, Naive()
        while naive.scores() is None:
            options = naive.options()
            assert Counter(legal_moves(state)) == Counter(list(options))
            assert set(options) <= set(ALL_MOVES)
            assert arguments(state)[:3] == (naive.board, naive.side, naive.in_hand)
            gentle = [move for move in options if options[move] is None and game % 3]
            move = luck.choice(gentle or list(options))
            naive.play(move)
            state = after(state, move)
        assert (GAME.waiting(state), GAME.scores(state)) == ((), naive.scores())
        endings[ending(state)] += 1
    assert set(endings) == {"captures", "stuck", "repeated", "long"}


def test_the_number_of_ways_to_begin():
    states, counts = Counter([START]), []
    for _ in range(5):
        counts.append(sum(len(legal_moves(state)) * ways for state, ways in states.items()))
        earlier, states = states if len(counts) < 5 else {}, Counter()
        for state, ways in earlier.items():
            for move in legal_moves(state):
                states[after(state, move)] += ways
    assert counts == [21, 252, 5052, 68_204, 1_304_788]


def test_a_third_occurrence_draws_and_states_with_other_pasts_differ():
    states = [written("T.GGT/GGGGG/GGGGG/GGGGG/TG..TG0")]
    for move in cycle([(21, 22), (0, 1), (22, 21), (1, 0)]):
        if ending(states[-1]):
            break
        states.append(after(states[-1], move))
    assert (len(states), ending(states[-1]), GAME.scores(states[-1])) == (9, "repeated", (0, 0))
    assert states[4].key == states[0].key
    assert states[4]._replace(played=0) != states[0]
    assert position(json.loads(json.dumps(states[5]))) == states[5]


def test_goats_with_no_move_lose_even_on_the_last_move():
    state = written("GGGGG/GGGGG/GGGTT/GGGT./GG.T.T0")
    state = after(state._replace(played=199), (23, 22))
    assert (ending(state), GAME.scores(state)) == ("stuck", (-1, 1))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("T...T", "25 of"),
        ("T...T/...../...../...../T....", "4 tigers, not 3"),
        ("TG..T/...../...../...../T...TG20", "only 20 goats"),
        ("T...T/...../...../...../T...TG15", "over already"),
    ],
)
def test_an_impossible_position_is_refused(text, words):
    with pytest.raises(ValueError, match=words):
        written(text)


def test_a_students_arguments_lead_back_to_the_position():
    state = written("TG..T/...../..G../...../T...TT17")
    assert state.captured == 1
    assert turn_from(*arguments(state)).view == state
