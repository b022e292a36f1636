import pytest

from desktop_app.games.nil.entry import ENTRY
from tests.games.random_play import first_wins


def test_luck_is_what_random_play_wins():
    share = first_wins(ENTRY.game, ENTRY.game.start())
    assert ENTRY.scoring.luck == pytest.approx((share, 1 - share))
