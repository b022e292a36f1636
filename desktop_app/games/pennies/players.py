"""Penny matchers that are simpler than the machines: a predictor, and some habits to find."""

from random import Random

from desktop_app.core.explain import TableReading, Why
from desktop_app.core.game import Decision, Turn
from desktop_app.core.repeated import Move, Seen
from desktop_app.core.translation import tr
from desktop_app.games.pennies.rules import MOVES, name, reply
from desktop_app.players.habit_table import HabitTable


class PenniesPredictor:
    """Expects the move that has most often followed the opponent's last one."""

    def __init__(self) -> None:
        self._table = HabitTable()

    def __call__(self, turn: Turn[Seen, Move], rng: Random) -> Decision[Move]:
        theirs = turn.view.theirs
        if not theirs:
            sentence = tr("There was nothing to go on yet, so {me} tossed a coin.")
            return Decision(rng.choice(MOVES), Why(sentence, TableReading(None, None)))
        last = theirs[-1]
        row = self._table.count(theirs).row(last)
        if row["H"] == row["T"]:
            sentence = tr("The row after {last} had no favourite, so {{me}} tossed a coin.")
            why = Why(sentence.format(last=name(last)), TableReading(last, None))
            return Decision(rng.choice(MOVES), why)
        guess = max(MOVES, key=row.__getitem__)
        move = reply(turn.seat, guess)
        sentence = tr(
            "After {last}, {{them}} had played {guess} most ({count} of {total}), "
            "so {{me}} chose {move}."
        ).format(
            last=name(last), guess=name(guess), count=row[guess], total=row.total(), move=name(move)
        )
        return Decision(move, Why(sentence, TableReading(last, guess)))


def always_heads(turn: Turn[Seen, Move], rng: Random) -> Decision[Move]:
    return Decision("H", Why(tr("Whatever happens, {me} plays heads.")))


def mostly_tails(turn: Turn[Seen, Move], rng: Random) -> Decision[Move]:
    sentence = tr("Its coin lands on tails 3 times in 4. This time it was {move}.")
    return _because(rng.choice("HTTT"), sentence)


def in_turn(turn: Turn[Seen, Move], rng: Random) -> Decision[Move]:
    move = MOVES[len(turn.view.mine) % 2]
    return _because(move, tr("It goes heads, tails in turn, and {move} was next."))


def win_stay_lose_shift(turn: Turn[Seen, Move], rng: Random) -> Decision[Move]:
    theirs, mine = turn.view.theirs, turn.view.mine
    if not mine or not theirs:
        return _because(rng.choice(MOVES), tr("It had not won or lost yet, and tossed {move}."))
    move = reply(turn.seat, theirs[-1])
    if move == mine[-1]:
        return _because(move, tr("It had just won with {move}, so it stayed with it."))
    return _because(move, tr("It had just lost, so it shifted to {move}, which would have won."))


def _because(move: Move, sentence: str) -> Decision[Move]:
    return Decision(move, Why(sentence.format(move=name(move))))
