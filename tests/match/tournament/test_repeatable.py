"""What a bot does in a tournament depends on the seed, and on nothing else."""

from random import Random

import pytest

from tests.match.tournament.test_round_robin import (
    HEAD,
    ROCK,
    entrants,
    own_moves,
    rps,
    tic_tac_toe,
)

THING = "class Thing:\n    def __init__(self, move): self.move = move\n"


def moves_of(text, **plan):
    tournament = rps(entrants(a=text, b=ROCK, c=ROCK), rounds=12, **plan)
    assert not tournament.faults
    return own_moves(tournament)


@pytest.mark.parametrize(
    "pick",
    [
        "next(iter({Thing(move) for move in 'RPS'}))",
        "max([Thing(move) for move in 'RPS'], key=lambda thing: id([thing]) % 5)",
    ],
)
def test_each_match_numbers_its_own_objects(pick):
    text = f"{THING}{HEAD}    return {pick}.move\n"
    first, *others = moves_of(text) + moves_of(text, seed=1)
    assert len(set(first)) > 1
    assert others == [first] * len(others)


def test_a_generator_with_its_own_seed_gives_what_plain_python_gives():
    text = f"import random\nown = random.Random(42)\n{HEAD}    return own.choice('RPS')\n"
    plain = Random(42)
    assert set(map(tuple, moves_of(text))) == {tuple(plain.choice("RPS") for _ in range(12))}


def test_what_a_test_call_leaves_in_a_cache_is_kept():
    text = f"""from functools import cache
word = 'P'
@cache
def first(): return word
first()
word = 'S'
{HEAD}    return first()
"""
    assert set(moves_of(text)[0]) == {"P"}


def test_a_seeded_bot_plays_alike_however_slow_it_is_to_load():
    def games(top):
        text = f"""import random
random.seed(1)
SLOW = {top}
def choose_move(board):
    return SLOW * 0 + random.choice([n for n in range(9) if board[n] == ' '])
"""
        return own_moves(tic_tac_toe(entrants(a=text, b=text), games=4))

    assert games("0") == games("sum(range(10**6))")
