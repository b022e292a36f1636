"""What "Does it cheat?" claims is what the program does."""

import pytest

from desktop_app.analysis.audit import THRESHOLD, fair_ceiling
from desktop_app.core.catalogue import find
from desktop_app.games.nil import rules as nil
from desktop_app.games.nil.cases import by_luck
from desktop_app.players.rigged import rigged
from tests.lessons.shipped import lesson_text, share_won

TEXT = lesson_text("nil", "does-it-cheat")


def test_the_ceiling_and_what_the_x_ray_wins():
    assert fair_ceiling(nil.GAME, 1) == pytest.approx(0, abs=0.001)
    assert share_won(rigged(find("nil"), 1), ["random", "determinizer"], 20) == 1


def test_luck():
    assert f"that well {by_luck(7, 10):.0%} of the time" in TEXT
    assert f"about {30 * by_luck(7, 10):.0f} would be accused" in TEXT
    assert f"about 1 in {round(1 / by_luck(70, 100), -3):,.0f}." in TEXT
    assert f"once in {THRESHOLD:,.0f} audits" in TEXT
