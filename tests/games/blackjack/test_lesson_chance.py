"""What "Games of chance" claims is what the program does."""

from random import Random

from desktop_app.core.catalogue import find
from desktop_app.games.blackjack import rules as blackjack
from tests.lessons.shipped import lesson_text

TEXT = lesson_text("blackjack", "games-of-chance").replace("−", "-")


def test_sixteen_against_ten():
    decision = find("blackjack").player("exact")(blackjack.turn_from([10, 6], 10), Random(0))
    values = {move: value for move, value, _ in decision.why.shape.rows}
    assert f"Hitting is worth {values['hit']:.4f}, and standing {values['stand']:.4f}" in TEXT
