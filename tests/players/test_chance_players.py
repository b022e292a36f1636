from random import Random

import pytest

from desktop_app.core.game import Turn
from desktop_app.games.trees.entry import ENTRY as TREES
from desktop_app.games.trees.examples import four_or_forty
from desktop_app.games.trees.rules import to_data
from desktop_app.players import chance
from desktop_app.players.chance import DeterminizerPlayer, ExpectiminimaxPlayer, SamplerPlayer
from desktop_app.players.simple import at_random
from desktop_app.solve import expectiminimax
from tests.solve.chance_games import UNSEEN, HiddenCoin

COIN = HiddenCoin()
TURN = Turn(0, UNSEEN, ("take", "wait", "peek"))
PLAYERS = {
    "peek": lambda: ExpectiminimaxPlayer(COIN, depth=2),
    "take": lambda: SamplerPlayer(COIN, at_random, samples=100),
    "wait": lambda: DeterminizerPlayer(COIN, samples=20),
}


@pytest.mark.parametrize("move", PLAYERS)
def test_each_method_has_its_own_answer_however_it_is_sliced(move, monkeypatch):
    whole = PLAYERS[move]()(TURN, Random(1))
    assert whole.move == move
    assert [row[0] for row in whole.why.shape.rows] == list(TURN.moves)
    for module in (chance, expectiminimax):
        monkeypatch.setattr(module, "SLICE_SECONDS", -1)
    steps = list(PLAYERS[move]().steps(TURN, Random(1)))
    assert len(steps) > 5
    assert steps[-1] == whole
    assert all(step.move in TURN.moves and step.why for step in steps)


def test_one_sample_has_no_margin():
    shape = SamplerPlayer(COIN, at_random, samples=1)(TURN, Random(1)).why.shape
    assert (shape.samples, {row[2] for row in shape.rows}) == (1, {None})


@pytest.mark.parametrize(
    ("values", "sentence"),
    [
        ({"a": -0.0001}, "Its only move, 'a', is worth 0."),
        ({"a": 10, "b": 10}, "It chose 'a', worth 10, but 'b' is just as good."),
        ({"a": 0.5001, "b": 0.5004}, "It chose 'b', worth 0.5004, over 'a', worth 0.5001."),
    ],
)
def test_the_sentence_tells_a_tie_from_a_close_call(values, sentence):
    assert chance.verdict(TURN, values, chance.plainly)[1] == sentence


@pytest.mark.parametrize(
    ("name", "choices"), [("expectiminimax", [1, 0]), ("sampler", [1, 0]), ("minimax", [1, 1])]
)
def test_only_minimax_is_unmoved_when_4_becomes_40(name, choices):
    for leaf, choice in zip((4, 40), choices, strict=True):
        player = TREES.vary(to_data(four_or_forty(leaf))).player(name)
        decision = player(Turn(0, (), (0, 1)), Random(1))
        assert decision.move == choice
        assert f"It chose {('Left', 'Right')[choice]}," in decision.why.sentence


def test_minimax_fears_luck_in_mins_seat_too():
    entry = TREES.vary(to_data(four_or_forty(4)) | {"kind": "min"})
    turn = Turn(1, (), (0, 1))
    assert entry.player("minimax")(turn, Random(1)).why.shape.rows == ((0, -4, None), (1, -2, None))
    assert entry.player("expectiminimax")(turn, Random(1)).move == 0
