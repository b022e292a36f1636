import pytest

from desktop_app import api
from desktop_app.core.resources import game_resource

COPIER = "def choose_move(theirs, mine):\n    return theirs[-1] if theirs else 'H'\n"


def test_a_bot_that_matches_wins_from_either_seat(outwit, tmp_path):
    (tmp_path / "copier.py").write_text(COPIER)
    first = outwit("play", "pennies", "copier.py", "moves:T", "--rounds", 4, "--json").data
    assert (first["won"], first["moves"]) == (3, [list("HTTT"), list("TTTT")])
    second = outwit("play", "pennies", "moves:H", "copier.py", "--rounds", 4, "--json").data
    assert (second["lost"], second["moves"]) == (3, [list("HHHH"), list("HTTT")])


def test_a_tournament_gives_every_bot_both_seats_and_the_same_aim(outwit, tmp_path):
    (folder := tmp_path / "class").mkdir()
    (folder / "copier.py").write_text(COPIER)
    (folder / "tails.py").write_text("def choose_move(theirs, mine):\n    return 'T'\n")
    result = outwit("tournament", "pennies", folder, "--no-house", "--rounds", 100, "--json").data
    scores = {each["file"]: each["score"] for each in result["ranking"]}
    assert scores == pytest.approx({"copier.py": 0.99, "tails.py": -0.99})


def test_the_starters_play_and_the_mind_reader_tops_the_house(outwit):
    folder = game_resource("pennies", "starters")
    result = outwit("tournament", "pennies", folder, "--rounds", 200, "--seed", 1, "--json").data
    assert result["problems"] == []
    assert result["ranking"][0]["file"] == "stay_or_change_bot.py"


@pytest.mark.parametrize("name", ["shannon", "seer", "predictor"])
def test_a_player_from_the_api_tries_to_match(name):
    choose, theirs, mine = api.player("pennies", name, seed=1), [], []
    for coin in "HT" * 50:
        mine.append(choose(theirs, mine))
        theirs.append(coin)
    assert mine[-40:] == theirs[-40:]
