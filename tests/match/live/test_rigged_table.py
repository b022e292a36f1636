import json

import pytest

from desktop_app.core.catalogue import GAMES
from desktop_app.core.entry import NotOffered
from desktop_app.core.student_code import Limits
from desktop_app.core.x_ray import has_secret
from desktop_app.games.rps.entry import ENTRY as RPS
from desktop_app.lessons.model import LessonError
from desktop_app.lessons.reading import parse
from desktop_app.match.live import saved
from desktop_app.match.live.match import LiveMatch
from desktop_app.match.live.seat import Who
from desktop_app.match.referee import Referee
from desktop_app.players.rigged import rigged, uses_x_ray
from tests.paths import SAMPLES

SAMPLE = SAMPLES / "match-x-ray-1" / "rps.json"
RIGGABLE = [entry for entry in GAMES.values() if has_secret(entry)]


def seated(entry, name, seat):
    seats = [Who("built-in", name if n == seat else "random") for n in range(entry.game.seats)]
    return LiveMatch(entry, Referee(entry.game, 5), seats, Limits())


def played(entry, name, seat, games):
    match = seated(entry, name, seat)
    match.play(games)
    while match.left_to_play:
        match.advance(1)
    return match


@pytest.mark.parametrize("name", ["determinizer", "ismcts", "cfr"])
@pytest.mark.parametrize(
    ("game", "seat"),
    [("monty-hall", 0), ("nil", 1), ("rps", 0), ("rps", 1), ("pennies", 0), ("pennies", 1)],
)
def test_an_honest_search_wins_every_game_at_a_rigged_table_only(game, seat, name):
    assert played(rigged(GAMES[game], seat), name, seat, 25).record.wins[seat] == 25
    assert played(GAMES[game], name, seat, 25).record.wins[seat] < 25


@pytest.mark.parametrize("entry", RIGGABLE, ids=lambda entry: entry.id)
def test_other_players_and_students_code_are_told_no_more_than_before(entry):
    seat = entry.game.seats - 1
    table = rigged(entry, seat)
    for name in (each.name for each in entry.players if not uses_x_ray(entry, each.name)):
        fair, peeking = (played(each, name, seat, 12).record for each in (entry, table))
        assert [r.state for r in fair.results] == [r.state for r in peeking.results], name
    for play in peeking.plays:
        views = (each.game.view(play.before, play.seat) for each in (entry, table))
        assert entry.arguments(next(views)) == table.arguments(next(views))


def test_step_plays_a_whole_round():
    match = seated(rigged(RPS, 0), "determinizer", 0)
    match.step()
    match.advance(30)
    assert len(match.record.results) == 1 and not match.referee.sealed


@pytest.mark.parametrize("entry", RIGGABLE, ids=lambda entry: entry.id)
def test_a_saved_match_is_still_rigged(entry, tmp_path):
    match = played(rigged(entry, 0), "determinizer", 0, 5)
    data = json.loads(json.dumps(saved.to_data(match, tmp_path)))
    again = saved.from_data(data, entry, Limits(), tmp_path)
    assert (again.entry.x_ray, again.entry.fair) == (0, entry)
    assert again.referee.state == match.referee.state


def test_the_sample_opens_unless_its_seat_is_damaged(tmp_path):
    data = json.loads(SAMPLE.read_text(encoding="utf-8"))["data"]
    match = saved.from_data(data, RPS, Limits(), tmp_path)
    assert (match.entry.x_ray, match.record.wins[1]) == (1, 3)
    for seat in (2, -1, "1", True, None):
        with pytest.raises(saved.Unreadable):
            saved.from_data({**data, "x_ray": seat}, RPS, Limits(), tmp_path)


def test_a_game_without_secrets_cannot_be_rigged():
    with pytest.raises(NotOffered, match="no secret"):
        rigged(GAMES["tic-tac-toe"], 0)


@pytest.mark.parametrize(
    ("game", "seat", "words"), [("monty-hall", "2", "1, off"), ("pig", "1", "no secret")]
)
def test_a_lesson_is_told_why_it_cannot_rig_a_seat(game, seat, words, tmp_path):
    with pytest.raises(LessonError, match=words):
        parse(f"# Peek\ngame: {game}\n## One\n@x-ray {seat}\nLook.", "peek", tmp_path)
