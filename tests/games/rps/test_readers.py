import itertools
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from desktop_app.core.explain import TableReading
from desktop_app.core.game import Trail, Turn
from desktop_app.core.repeated import Seen
from desktop_app.games.rps.entry import ENTRY as RPS
from desktop_app.games.rps.players.readers import BestReply, Counter, OutcomePredictor, Predictor
from desktop_app.games.rps.rules import MOVES
from desktop_app.match.play import play
from desktop_app.match.referee import Referee
from desktop_app.players.habit_table import HabitTable
from desktop_app.student_lib.rps import score


def decide(player, theirs, seed=0):
    return player(Turn(0, Seen(0, Trail(theirs), Trail("R" * len(theirs))), MOVES), Random(seed))


def test_the_worked_example():
    table = HabitTable().count(Trail("RPRPSRPR"))
    rows = [[table.row(after)[move] for move in MOVES] for after in (*MOVES, None)]
    assert rows == [[0, 3, 0], [2, 0, 1], [1, 0, 0], [4, 3, 1]]
    decision = decide(Predictor(), "RPRPSRPR")
    assert (decision.move, decision.why.shape) == ("S", TableReading("R", "P"))
    assert decision.why.told("Predictor", "you") == (
        "After rock, you had played paper most (3 of 3), so Predictor chose scissors."
    )


@pytest.mark.parametrize(("player", "theirs"), [(Predictor, ""), (Predictor, "RRP"), (Counter, "")])
def test_with_nothing_to_read_it_is_random(player, theirs):
    assert {decide(player(), theirs, seed).move for seed in range(30)} == set(MOVES)


def test_the_counter_reads_the_totals_and_breaks_ties_towards_scissors():
    assert decide(Counter(), "RRP").why.shape == TableReading(None, "R")
    assert decide(Counter(), "RPS").move == "R"


@given(st.text("RPS", min_size=1))
def test_no_move_does_better_against_the_row_than_the_best_reply(theirs):
    row = [after for before, after in itertools.pairwise(theirs) if before == theirs[-1]]
    gain = {move: sum(score(move, other) for other in row) for move in MOVES}
    assert gain[decide(BestReply(), theirs).move] == max(gain.values())


@given(st.lists(st.text("RPS"), min_size=1))
def test_a_table_is_the_same_whatever_it_counted_before(histories):
    table = HabitTable()
    for history in histories:
        table.count(Trail(history))
    fresh = HabitTable().count(Trail(histories[-1]))
    assert all(table.row(after) == fresh.row(after) for after in (*MOVES, None))


@pytest.mark.parametrize(
    ("theirs", "row", "when"),
    [
        ("PSP", "P+", "After winning with paper"),
        ("RSR", "R=", "After drawing with rock"),
        ("SS", "S-", "After losing with scissors"),
    ],
)
def test_the_outcome_predictor_reads_the_row_for_how_the_opponent_did(theirs, row, when):
    why = decide(OutcomePredictor(), theirs).why
    assert why.shape == TableReading(row, "S")
    assert why.told("Bot", "you") == (
        f"{when}, you had played scissors most (1 of 1), so Bot chose rock."
    )


def test_the_outcome_predictor_punishes_win_stay_lose_shift_and_the_predictor_cannot():
    def lead(name):
        referee = Referee(RPS.game, 1)
        play(referee, [RPS.player(name), RPS.player("win-stay-lose-shift")], 1000)
        return referee.record.wins[0] - referee.record.wins[1]

    assert lead("outcome-predictor") > 900
    assert lead("predictor") < 100


@given(st.lists(st.tuples(st.text("RPS"), st.text("RPS")), min_size=1))
def test_the_outcome_predictor_is_the_same_whatever_it_saw_before(matches):
    player = OutcomePredictor()
    for theirs, mine in matches:
        for rounds in (len(theirs) // 2, len(theirs), len(theirs)):
            turn = Turn(0, Seen(0, Trail(theirs[:rounds]), Trail(mine[:rounds])), MOVES)
            assert player(turn, Random(0)) == OutcomePredictor()(turn, Random(0))
