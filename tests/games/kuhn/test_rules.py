from itertools import permutations

import pytest

from desktop_app.games.kuhn.entry import ENTRY
from desktop_app.games.kuhn.rules import CARDS, GAME, MOVES, Hand
from tests.games.random_play import first_wins


def test_luck_is_what_random_play_wins():
    share = first_wins(ENTRY.game, ENTRY.game.start())
    assert ENTRY.scoring.luck == pytest.approx((share, 1 - share))


def test_every_hand_goes_as_in_open_spiel():
    oracle = pytest.importorskip("pyspiel").load_game("kuhn_poker").new_initial_state()
    pairs = [
        (Hand((CARDS[a], CARDS[b])), oracle.child(a).child(b)) for a, b in permutations(range(3), 2)
    ]
    for ours, theirs in pairs:
        if theirs.is_terminal():
            assert (GAME.waiting(ours), list(GAME.scores(ours))) == ((), theirs.returns())
        else:
            [seat] = GAME.waiting(ours)
            assert seat == theirs.current_player()
            pairs += [
                (GAME.play(ours, seat, move), theirs.child(n)) for n, move in enumerate(MOVES)
            ]
    assert len(pairs) == 54
