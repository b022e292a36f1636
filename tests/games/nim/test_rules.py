"""The rules and players of Nim, against brute force."""

from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest

from desktop_app import api
from desktop_app.games.nim import rules as nim
from desktop_app.games.nim.entry import ENTRY as NIM

TABLES = [heaps for heaps in product(range(8), range(6), range(5), range(3)) if any(heaps)]


def after(heaps):
    return {
        (heap, size - left): (*heaps[:heap], left, *heaps[heap + 1 :])
        for heap, size in enumerate(heaps)
        for left in range(size)
    }


@cache
def winners(heaps):
    return {move for move, left in after(heaps).items() if not winners(left)}


@cache
def by_luck(heaps):
    chances = [1 - by_luck(left) for left in after(heaps).values()]
    return Fraction(sum(chances), len(chances) or 1)


def test_the_moves_and_the_winning_ones_are_those_of_a_full_search():
    game = NIM.game
    for heaps in TABLES:
        state = nim.NimPosition(heaps, 1)
        assert {m: game.play(state, 1, m).heaps for m in game.moves(state, 1)} == after(heaps)
        assert set(game.winning_moves(state)) == winners(heaps)


@pytest.mark.parametrize(("seat", "scores"), [(0, (1, -1)), (1, (-1, 1))])
def test_the_last_stick_wins(seat, scores):
    end = NIM.game.play(nim.NimPosition((0, 2), seat), seat, (1, 2))
    assert (NIM.game.waiting(end), NIM.game.scores(end)) == ((), scores)


def test_the_charts_luck_is_exact_for_any_heaps():
    for heaps in (*TABLES, (1,) * 5):
        entry = NIM.vary([size for size in heaps if size])
        assert entry.scoring.luck == (by_luck(heaps), 1 - by_luck(heaps))


def test_every_position_comes_once_and_the_smallest_first():
    found = [each.heaps for each in nim.Nim((7, 5, 4, 2)).positions()]
    assert sorted(found) == TABLES
    assert list(map(sum, found)) == sorted(map(sum, found))


def test_perfect_wins_when_it_can_and_says_when_it_cannot():
    for heaps in TABLES:
        decision = NIM.player("perfect")(nim.turn_from(heaps), Random(0))
        assert decision.move in (winners(heaps) or after(heaps))
        assert ("no winning move" in decision.why.sentence) == (not winners(heaps))


def test_copycat_is_perfect_only_with_two_heaps():
    copycat = api.player("nim", "copycat", seed=1)
    misses = [each for each in TABLES if winners(each) and copycat(each) not in winners(each)]
    assert min(len(heaps) - heaps.count(0) for heaps in misses) == 3


def test_the_api_takes_heaps_of_any_size_and_refuses_nonsense():
    perfect = api.player("nim", "perfect")
    assert perfect(heaps=[100, 0, 37]) == (0, 63)
    for heaps in ([0, 0], [], [2, -1], "345", [1.5]):
        with pytest.raises(ValueError, match=r"stick|whole numbers"):
            perfect(heaps)


def test_a_surprise_is_allowed_and_can_be_won():
    for seed in range(100):
        heaps = nim.surprise(Random(seed))
        assert nim.read_heaps(heaps) == heaps
        assert nim.winning_takes(heaps)


@pytest.mark.parametrize("given", ["1,2,15", " 1 2  15 ", "[1; 2; 15,]", [1, 2, 15]])
def test_heaps_can_be_written_in_several_ways(given):
    assert NIM.vary(given).variant == [1, 2, 15]


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("", "Give the size"),
        (None, "Give the size"),
        ("1 2 3 4 5 6", "6 heaps"),
        ("3, 16", "not 16"),
        ("0", "not 0"),
        ("-2", "not -2"),
        ("9" * 5000, "from 1 to 15"),
        ("2.5", "not a whole number"),
        ([True], "not a whole number"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_other_heaps_are_refused_with_the_reason(given, words):
    with pytest.raises(ValueError, match=words):
        NIM.vary(given)


@pytest.mark.parametrize(
    ("answer", "words", "swapped"),
    [
        (2, "only one number", False),
        ([1, 1, 1], "not 3", False),
        ([3, 1], "numbered 0 to 2", False),
        ([-1, 1], "no heap -1", False),
        ([1, 1], "Heap 1 is empty", False),
        ([0, 0], "at least 1", False),
        ([0, 4], "has only 3", False),
        ([5, 2], "Did you mean (2, 5)", True),
        ([0, 1.0], "use //", False),
        (["{0}", 1], "'{0}' is not", False),
    ],
)
def test_a_wrong_answer_is_explained(answer, words, swapped):
    objection = nim.objection(answer, [[3, 0, 5]])
    assert words in objection
    assert ("comes first" in objection) == swapped
