import pytest

from desktop_app.lessons.challenges import find
from tests.lessons.challenges.answering import changed, marks_for

BEST, BEAT = find("best-reply").answer, find("beat-the-predictor").answer
FORKS, STOP = find("find-the-forks").answer, find("stop-the-fork").answer

MINIMAX = """
from eight_rules import *
known = {}
def value(board, square, me):
    board = board[:square] + [me] + board[square + 1:]
    key = ''.join(board)
    if key not in known:
        replies = [value(board, each, other(me)) for each in empty_squares(board)]
        known[key] = 1 if winner(board) else -max(replies, default=0)
    return known[key]
def stop_a_fork(board, me):
    if not fork_squares(board, other(me)):
        return -1
    return [each for each in empty_squares(board) if value(board, each, me) >= 0][-1]
"""
ANY_TIE = """
import random
def best_reply(r, p, s):
    gains = {'R': s - p, 'P': r - s, 'S': p - r}
    return random.choice([move for move in gains if gains[move] == max(gains.values())])
"""

RIGHT = {
    "other ties": ("best-reply", changed(BEST, ">=", ">")),
    "random ties": ("best-reply", ANY_TIE),
    "with a test of its own": ("best-reply", BEST + "print(best_reply(1, 2, 3))\n"),
    "counts the other list": ("beat-the-predictor", changed(BEAT, "len(mine)", "len(theirs)")),
    "empties its lists": (
        "beat-the-predictor",
        changed(BEAT, "    return beat(its", "    mine.clear()\n    return beat(its"),
    ),
    "a set": ("find-the-forks", changed(FORKS, "return forks", "return set(forks)")),
    "a tuple, backwards": ("find-the-forks", changed(FORKS, "n forks", "n tuple(forks[::-1])")),
    "minimax": ("stop-the-fork", MINIMAX),
    "last square": ("stop-the-fork", changed(STOP, "squares(board):", "squares(board)[::-1]:")),
}
WRONG = {
    "beats the most": (
        "best-reply",
        "from rps import *\ndef best_reply(r, p, s): return beat(most(r, p, s))",
    ),
    "a wrong sign": ("best-reply", changed(BEST, "p - r", "r - p")),
    "a tie falls through": ("best-reply", changed(BEST, "paper >= scissors", "paper > rock")),
    "small counts only": ("best-reply", changed(BEST, "rock = s - p", "rock = min(s, 5) - p")),
    "beats once": ("beat-the-predictor", changed(BEAT, "beat(its_move)", "its_move")),
    "reads their habits": ("beat-the-predictor", changed(BEAT, "mine[", "theirs[")),
    "totals": ("beat-the-predictor", changed(BEAT, "after.count", "mine.count")),
    "wrong ties": (
        "beat-the-predictor",
        changed(BEAT, "most(r, p, s)", "max('RPS', key=after.count)"),
    ),
    "forgets": ("beat-the-predictor", changed(BEAT, "after.count", "after[-3:].count")),
    "one threat": ("find-the-forks", changed(FORKS, ">= 2", ">= 1")),
    "exactly two": ("find-the-forks", changed(FORKS, ">= 2", "== 2")),
    "always X": ("find-the-forks", changed(FORKS, "] = mark", "] = 'X'")),
    "leaves its mark": ("find-the-forks", changed(FORKS, "board[square] = ' '", "pass")),
    "the first only": ("find-the-forks", changed(FORKS, "return forks", "return forks[:1]")),
    "repeats": ("find-the-forks", changed(FORKS, "return forks", "return forks * 2")),
    "any threat": ("stop-the-fork", changed(STOP, "blocks[0] not in forks", "True")),
    "never -1": ("stop-the-fork", changed(STOP, "return -1", "return board.index(' ')")),
    "its own forks": ("stop-the-fork", changed(STOP, "other(me)", "me")),
}


@pytest.mark.parametrize("name", RIGHT)
def test_other_right_answers_pass(name):
    marks = marks_for(*RIGHT[name])
    assert marks.met, marks


@pytest.mark.parametrize("name", WRONG)
def test_a_plausible_wrong_answer_fails_and_is_shown_a_case(name):
    marks = marks_for(*WRONG[name])
    assert not marks.met
    assert not marks.problems
    assert any(not row.passed for row in marks.rows)
