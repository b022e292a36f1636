import pytest

from desktop_app.core.catalogue import find
from tests.analysis.test_trial import BLACKJACK, PIG, TREES
from tests.ui.test_class_tab import hold, open_class


@pytest.mark.parametrize(
    ("game", "codes", "square"),
    [
        ("pig", [PIG.format(20), PIG.format(5)], "against"),
        ("blackjack", [BLACKJACK.format(17), BLACKJACK.format(21)], "with the same luck"),
        ("trees", [TREES.format(0), TREES.format(1)], "against"),
    ],
)
def test_a_class_plays_a_game_of_chance_and_watches_it_again(
    student, tmp_path, game, codes, square
):
    drop = tmp_path / "drop"
    drop.mkdir()
    for number, code in enumerate(codes):
        (drop / f"seat{number + 1}.py").write_text(code)
    tab = open_class(student, drop)
    student.pick(tab.collect.game, find(game).title)
    student.sees("2 ready")
    tournament_view = hold(student, tab, 5, house=True)
    student.tab(tournament_view.tabs, "map")
    assert square in tournament_view.pair.text
    student.click(
        tournament_view.heat_map, tournament_view.heat_map.square((0, 1)).center().toPoint()
    )
    student.click("To the end")
    student.until(lambda: len(tab.replay.model.match.record.results) == 5)
