"""A match of every game, as an earlier release saved it, must open with the same results."""

import json
from pathlib import Path

import pytest

from desktop_app.catalogue import GAMES
from desktop_app.live_match import saved
from desktop_app.runner.terms import Limits

SAMPLES = Path(__file__).parents[1] / "samples" / "match-each-game-1"


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_match_opens_whole(game):
    data = sample(game)["data"]
    match = saved.from_data(data, GAMES[game], Limits(), Path())
    assert [list(result.scores) for result in match.record.results] == sample("scores")[game]
    again = json.loads(json.dumps(saved.to_data(match, Path())))
    assert {key: again[key] for key in data} == data
