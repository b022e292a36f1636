from random import Random

import pytest

from desktop_app.core.game import Decision
from desktop_app.games.pig.entry import ENTRY as PIG
from desktop_app.games.pig.rules import GAME, HOLD, ROLL, Race, arguments, face_between, turn_from
from desktop_app.match.play import play
from desktop_app.match.referee import Referee


def after_rolling(race, move=ROLL):
    return [state for state, _ in GAME.chance(GAME.play(race, race.seat, move))]


def test_a_one_loses_the_turn_total_and_other_faces_add_to_it():
    race = Race(30, 50, 12, seat=1)
    one, *others = after_rolling(race)
    assert one == Race(50, 30, 0, seat=0)
    assert others == [Race(30, 50, total, seat=1) for total in range(14, 19)]
    assert [face_between(race, after) for after in (one, *others)] == [1, 2, 3, 4, 5, 6]


def test_holding_keeps_the_turn_total_and_passes_the_die():
    race = Race(30, 50, 12)
    after = GAME.play(race, 0, HOLD)
    assert (after.score(0), after.score(1), GAME.waiting(after)) == (42, 50, (1,))
    assert face_between(race, after) is None


def test_holding_nothing_rolls():
    assert after_rolling(Race(30, 50), HOLD) == after_rolling(Race(30, 50))


@pytest.mark.parametrize(("seat", "scores"), [(0, (1, -1)), (1, (-1, 1))])
def test_reaching_100_wins_without_holding(seat, scores):
    *_, short, exact, past = after_rolling(Race(90, 99, 5, seat))
    assert GAME.waiting(short) == (seat,)
    for end in (exact, past):
        assert (GAME.waiting(end), GAME.chance(end), GAME.scores(end)) == ((), (), scores)


@pytest.mark.parametrize("move", [ROLL, HOLD])
def test_a_bot_with_one_answer_finishes_against_itself(move):
    referee = Referee(GAME, 1)
    play(referee, [lambda turn, rng: Decision(move)] * 2, 10)
    assert sum(referee.record.wins) == 10


def test_a_students_arguments_are_from_the_movers_side():
    assert arguments(GAME.play(Race(30, 50, 12), 0, HOLD)) == (50, 42, 0)
    assert PIG.player("hold-at-20")(turn_from(50, 42, 20), Random(0)).move == HOLD


@pytest.mark.parametrize("numbers", [(-1, 0, 0), (0, 2.5, 0), ("1", 0, 0), (95, 0, 5), (0, 100, 0)])
def test_impossible_arguments_are_refused(numbers):
    with pytest.raises(ValueError, match=r"whole numbers|already"):
        turn_from(*numbers)
