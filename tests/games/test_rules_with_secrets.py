from itertools import permutations

import pytest

from desktop_app.games.kuhn.entry import ENTRY as KUHN
from desktop_app.games.kuhn.rules import CARDS, GAME, MOVES, Hand
from desktop_app.games.nil.entry import ENTRY as NIL


def first_wins(game, state):
    if odds := game.chance(state):
        return sum(chance * first_wins(game, after) for after, chance in odds)
    for seat in game.waiting(state):
        moves = game.moves(state, seat)
        return sum(first_wins(game, game.play(state, seat, move)) for move in moves) / len(moves)
    return game.scores(state)[0] > 0


@pytest.mark.parametrize("entry", [NIL, KUHN], ids=["nil", "kuhn"])
def test_luck_is_what_random_play_wins(entry):
    share = first_wins(entry.game, entry.game.start())
    assert entry.scoring.luck == pytest.approx((share, 1 - share))


def test_every_hand_goes_as_in_open_spiel():
    oracle = pytest.importorskip("pyspiel").load_game("kuhn_poker").new_initial_state()
    todo = [
        (Hand((CARDS[a], CARDS[b])), oracle.child(a).child(b)) for a, b in permutations(range(3), 2)
    ]
    for ours, theirs in todo:
        if theirs.is_terminal():
            assert (GAME.waiting(ours), list(GAME.scores(ours))) == ((), theirs.returns())
        else:
            [seat] = GAME.waiting(ours)
            assert seat == theirs.current_player()
            todo += [(GAME.play(ours, seat, move), theirs.child(n)) for n, move in enumerate(MOVES)]
    assert len(todo) == 54
