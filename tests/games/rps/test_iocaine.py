from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop_app.analysis.ladder import ladder_of
from desktop_app.core.game import Trail, Turn
from desktop_app.core.repeated import Seen
from desktop_app.games.rps.entry import ENTRY as RPS
from desktop_app.games.rps.players import iocaine
from desktop_app.games.rps.players.iocaine import Iocaine
from desktop_app.games.rps.rules import MOVES, name
from desktop_app.match.play import play
from desktop_app.match.referee import Referee


def decide(player, theirs, mine):
    return player(Turn(0, Seen(0, Trail(theirs), Trail(mine)), MOVES), Random(0))


def against(opponent, rounds):
    referee = Referee(RPS.game, 1)
    play(referee, [Iocaine(), RPS.player(opponent)], rounds)
    return referee.record


def noise(seed, length):
    return Random(seed).choices(MOVES, k=length)


@pytest.mark.parametrize("opponent", ladder_of(RPS)[: ladder_of(RPS).index("iocaine")])
def test_it_beats_every_rung_below_it_by_more_than_luck(opponent):
    won, lost = against(opponent, 500).wins[:2]
    assert won - lost > 3 * (won + lost) ** 0.5


def test_the_leader_has_the_best_score_and_no_score_outruns_its_window():
    plays = against("predictor", 1200).plays
    for contest in (each.decision.why.shape for each in plays if each.seat == 0):
        assert [kind for kind, _ in contest.scores] == list(iocaine.KINDS)
        assert {len(row) for _, row in contest.scores} == {len(iocaine.LEVEL_HINTS)}
        scores = [score for _, row in contest.scores for score in row]
        assert contest.scores[contest.leader][1][contest.level] == max(scores)
        assert max(map(abs, scores)) <= contest.window <= 1000


def test_it_says_which_predictor_is_in_charge_and_how_its_guess_led_to_its_move():
    clues = ["its rival's moves", "its own moves", "both players", "favourite", "random"]
    shifts, levels = (1, 0, 2, 2, 1, 0), set()
    for each in against("predictor", 300).plays:
        why, move = each.decision.why, each.decision.move
        if each.seat == 0 and why.shape.window:
            lead, step = why.told("Iocaine", "you").split(". ")[:2]
            assert clues[why.shape.leader] in lead
            if "expected" in step:
                guess = MOVES[MOVES.index(move) - shifts[why.shape.level]]
                whose = "it to play " if why.shape.level >= 3 else ""
                assert f"expected {whose}{name(guess)}" in step
                assert step.endswith(f"{name(move)}.")
                levels.add(why.shape.level)
    assert len(levels) > 2


def test_it_sees_when_its_own_pattern_is_being_read():
    mine = "RRPSP" * 20
    theirs = [MOVES[(MOVES.index(move) + 1) % 3] for move in mine]
    decision = decide(Iocaine(), theirs, mine)
    contest = decision.why.shape
    assert decision.move == "S"
    mirror = dict(contest.scores)["Its own patterns"][iocaine.LEVELS.index("Mirror")]
    assert mirror > 0.85 * contest.window


@settings(deadline=None)
@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2)), min_size=1, max_size=40))
def test_the_matchers_find_the_longest_latest_match(rounds):
    predictors = iocaine._Predictors()
    for each in rounds:
        predictors.learn(*each)
    for kind, history in enumerate((*zip(*rounds, strict=True), rounds)):
        for window, guesses in zip(iocaine.WINDOWS, predictors.guesses(), strict=True):
            ends = range(max(1, len(rounds) - window), len(rounds))
            matches = [
                (length, end)
                for end in ends
                for length in range(1, end + 1)
                if history[end - length : end] == history[-length:]
            ]
            assert tuple(guesses[kind]) == (rounds[max(matches)[1]] if matches else (-1, -1))


def test_joining_a_long_match_it_studies_only_the_last_rounds():
    theirs, mine, last = noise(1, 100_000), noise(2, 100_000), slice(-iocaine.CATCH_UP, None)
    assert decide(Iocaine(), theirs, mine) == decide(Iocaine(), theirs[last], mine[last])


@pytest.mark.parametrize("rounds", [0, 20, 50, 80])
def test_it_forgets_another_match(rounds):
    player, match = Iocaine(), (noise(3, rounds), noise(4, rounds))
    decide(player, noise(1, 50), noise(2, 50))
    assert decide(player, *match) == decide(Iocaine(), *match)
