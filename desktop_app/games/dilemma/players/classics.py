"""The classic players of the repeated prisoner's dilemma. To lie is to co-operate.

Tit for tat is Anatol Rapoport's and the grudger James Friedman's, both from Robert Axelrod's
tournament of 1980. Pavlov is from Nowak and Sigmund, Nature 364 (1993).
"""

from random import Random

from desktop_app.core.explain import Why
from desktop_app.core.game import Decision, Turn
from desktop_app.core.repeated import Move, Seen
from desktop_app.core.translation import tr
from desktop_app.games.dilemma.rules import CONFESS, LIE
from desktop_app.players.habit_table import HabitTable


def _because(move: Move, sentence: str) -> Decision[Move]:
    return Decision(move, Why(sentence))


def _friendly_start() -> Decision[Move]:
    return _because(LIE, tr("It was round 1, so {me} began kindly: it lied to protect {them}."))


def always_confess(turn: Turn[Seen, Move], rng: Random) -> Decision[Move]:
    return _because(CONFESS, tr("Whatever happens, {me} confesses and tells on {them}."))


def always_lie(turn: Turn[Seen, Move], rng: Random) -> Decision[Move]:
    return _because(LIE, tr("Whatever happens, {me} lies to the police to protect {them}."))


def tit_for_tat(turn: Turn[Seen, Move], rng: Random) -> Decision[Move]:
    if not turn.view.theirs:
        return _friendly_start()
    if turn.view.theirs[-1] == LIE:
        return _because(LIE, tr("The round before, {them} lied to protect {me}. It did the same."))
    return _because(CONFESS, tr("The round before, {them} told on {me}. So it confessed too."))


def pavlov(turn: Turn[Seen, Move], rng: Random) -> Decision[Move]:
    theirs, mine = turn.view.theirs, turn.view.mine
    if not theirs:
        return _friendly_start()
    if theirs[-1] == LIE:
        words = tr("The round before went well for {me}, as {them} lied. So it kept its move.")
        return _because(mine[-1], words)
    words = tr("The round before went badly for {me}, as {them} confessed. So it changed its move.")
    return _because(LIE if mine[-1] == CONFESS else CONFESS, words)


class Grudger:
    def __init__(self) -> None:
        self._habits = HabitTable()

    def __call__(self, turn: Turn[Seen, Move], rng: Random) -> Decision[Move]:
        if not turn.view.theirs:
            return _friendly_start()
        if self._habits.count(turn.view.theirs).row(None)[CONFESS]:
            return _because(CONFESS, tr("Once {them} had confessed, {me} could never forgive it."))
        return _because(
            LIE, tr("So far {them} had never confessed, so {me} stayed loyal and lied.")
        )
