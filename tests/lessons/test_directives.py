"""The lines of a lesson that set up the page."""

import pytest

from desktop_app.lessons.model import LessonError
from desktop_app.lessons.reading import parse


@pytest.mark.parametrize(
    ("game", "order", "cause"),
    [
        ("blackjack", "@rules two decks", "no deck called 'two decks'"),
        ("blackjack", "@players you against exact", "one player"),
        ("pig", "@rules quick", "only one set of rules"),
    ],
)
def test_a_wrong_order_is_explained(game, order, cause, tmp_path):
    with pytest.raises(LessonError, match=cause):
        parse(f"# T\ngame: {game}\n## S\n{order}\nWords", "t", tmp_path)
