from random import Random

import pytest

from desktop_app.analysis.ladder import MATCHES, ROUNDS, ladder_of, luck_line
from desktop_app.analysis.ladder_climb import Climb
from desktop_app.core.student_code import Limits, Source
from desktop_app.games.rps.entry import ENTRY as RPS
from desktop_app.ui.labs.ladder.wording import verdict
from tests.paths import SAMPLES

LEARNER = (SAMPLES / "ladder_bot.py").read_text(encoding="utf-8")


def bot(body, top=""):
    return f"import random\n{top}\ndef choose_move(theirs, mine):\n    {body}\n"


def climb(text, *rungs, seed=1):
    made = Climb(RPS, rungs or ladder_of(RPS), Source("bot.py", text), Limits(), seed)
    assert all(0 <= share <= 1 for share in made.run())
    return made


def test_a_climb_ends_at_the_first_rung_that_is_not_beaten():
    made = climb(bot("return 'P'"))
    assert made.height == 1
    assert [score.lead for score in made.scores] == [MATCHES * ROUNDS, MATCHES]


def test_a_bot_that_learns_beats_the_players_that_read_it():
    assert climb(LEARNER, "counter", "predictor", "outcome-predictor").height == 3


def test_the_seed_decides_the_luck_and_every_match_has_its_own():
    guesser = bot("return random.choice('RPS')")
    first, again, other = (climb(guesser, seed=seed).scores for seed in (1, 1, 2))
    assert first == again != other
    assert len(first) == len(other) == 1
    assert len(set(first[0].matches)) > 1


def test_a_lucky_start_does_not_beat_a_rung_however_long_the_lead():
    [score] = climb(bot("return MOVE", "MOVE = random.choice('RP')")).scores
    assert score.lead > luck_line()
    assert not score.beaten


def test_one_lucky_match_that_repeats_is_counted_once():
    moves = Random(10).choices("RPS", k=ROUNDS)
    [score] = climb(bot("return MOVES[len(mine)]", f"MOVES = {moves}"), "always-rock").scores
    assert score.matches_won == MATCHES and score.lead >= luck_line()
    assert (score.copies, score.beaten) == ((MATCHES,), False)
    assert f"It needs {score.line}, as repeated matches count for less" in verdict(score)


def test_each_match_starts_with_fresh_globals_and_no_history():
    body = f"calls.append(1); assert len(calls) == len(theirs) + 1 <= {ROUNDS}; return 'P'"
    made = climb(bot(body, "calls = []"), "always-rock")
    assert (made.fault, made.height) == (None, 1)


@pytest.mark.parametrize(
    ("text", "line", "number", "printed"),
    [
        (bot("print(len(mine)); return 'P' if len(mine) < 150 else 1 / 0"), 4, 151, ("150",)),
        (bot("return 'P'", "print('hello'); oops"), 2, 1, ("hello",)),
    ],
)
def test_a_fault_ends_the_climb(text, line, number, printed):
    made = climb(text)
    assert (made.fault.problem.line, made.fault.number) == (line, number)
    assert (made.height, made.last_printed) == (0, printed)
