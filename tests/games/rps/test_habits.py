from collections import Counter
from random import Random

import pytest

from desktop_app.core.game import Trail, Turn
from desktop_app.core.repeated import Seen
from desktop_app.games.rps.players.habits import switch_a_lot
from desktop_app.games.rps.rules import MOVES


@pytest.mark.parametrize(("mine", "last"), [("", "R"), ("R", "R"), ("RP", "P"), ("PS", "S")])
def test_switch_a_lot_seldom_repeats_and_starts_as_if_after_rock(mine, last):
    turn, rng = Turn(0, Seen(0, Trail("R" * len(mine)), Trail(mine)), MOVES), Random(1)
    counts = Counter(switch_a_lot(turn, rng).move for _ in range(10_000))
    shares = {move: count / 10_000 for move, count in counts.items()}
    assert shares == pytest.approx(dict.fromkeys(MOVES, 0.44) | {last: 0.12}, abs=0.015)
