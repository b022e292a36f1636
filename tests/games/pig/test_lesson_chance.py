"""What "Games of chance" claims is what the program does."""

from desktop_app.api import player
from desktop_app.games.pig import rules as pig
from desktop_app.games.pig.cases import after_roll, turn_value
from desktop_app.games.pig.players.optimal import solved
from tests.lessons.shipped import lesson_text

TEXT = lesson_text("pig", "games-of-chance").replace("−", "-")


def test_pig():
    assert after_roll(20) == 20
    assert f"about {turn_value(0, 20):.2f} points" in TEXT
    optimal = player("pig", "optimal")

    def holds_at(mine, theirs):
        return next(total for total in range(2, 50) if optimal(mine, theirs, total) == "hold")

    assert f"rolls on to {holds_at(0, 60)}." in TEXT
    assert f"it holds at {holds_at(50, 0)}." in TEXT
    assert f"wins {max(solved().chances(pig.GAME.start())):.2%} of games" in TEXT
