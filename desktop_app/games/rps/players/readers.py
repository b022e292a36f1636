"""Rock-paper-scissors players that read a table of their opponent's habits."""

from random import Random

from desktop_app.core.explain import TableReading, Why
from desktop_app.core.game import Decision, Trail, Turn
from desktop_app.core.repeated import Move, Seen
from desktop_app.core.translation import later, tr
from desktop_app.games.rps.rules import GAME, MOVES, beaten_by, name
from desktop_app.players.habit_table import HabitTable, RowTable, last_outcome, outcome
from desktop_app.student_lib.rps import beat, most

Counts = tuple[int, int, int]  # Of rock, paper and scissors.

_AFTER_OUTCOME = {
    "+": later("After winning with {move}"),
    "=": later("After drawing with {move}"),
    "-": later("After losing with {move}"),
}
_FIRST_OUTCOME = {
    "+": later("The row for a win with {move} was still empty, so {{me}} chose at random."),
    "=": later("The row for a draw with {move} was still empty, so {{me}} chose at random."),
    "-": later("The row for a loss with {move} was still empty, so {{me}} chose at random."),
}


class Predictor:
    """Beats the move that has most often followed the opponent's last one."""

    def __init__(self) -> None:
        self._table = HabitTable()

    def __call__(self, turn: Turn[Seen, Move], rng: Random) -> Decision[Move]:
        theirs = turn.view.theirs
        if not theirs:
            return _first_move(rng)
        after = self.row_to_read(theirs[-1])
        row = self._table.count(theirs).row(after)
        if after is not None and not row:
            sentence = tr("The row after {last} was still empty, so {{me}} chose at random.")
            why = Why(sentence.format(last=name(after)), TableReading(after, None))
            return Decision(rng.choice(MOVES), why)
        move, sentence = self.reply(after, (row["R"], row["P"], row["S"]))
        return Decision(move, Why(sentence, TableReading(after, beaten_by(move))))

    def row_to_read(self, last: Move) -> Move | None:
        return last

    def reply(self, after: Move | None, counts: Counts) -> tuple[Move, str]:
        """The move to play against a row that is not empty, and why."""
        guess = most(*counts)
        if counts.count(max(counts)) > 1:
            sentence = tr(
                "{when}, {guess} had been played as often as any move ({count} of {total}), "
                "so {{me}} guessed {guess} and chose {move}."
            )
        else:
            sentence = tr(
                "{when}, {{them}} had played {guess} most ({count} of {total}), "
                "so {{me}} chose {move}."
            )
        return beat(guess), sentence.format(
            when=_when(after),
            guess=name(guess),
            count=max(counts),
            total=sum(counts),
            move=name(beat(guess)),
        )


class Counter(Predictor):
    """Beats the move that the opponent has played most in all."""

    def row_to_read(self, last: Move) -> Move | None:
        return None


class BestReply(Predictor):
    """Reads the predictor's row, but minds its losses as well as its wins."""

    def reply(self, after: Move | None, counts: Counts) -> tuple[Move, str]:
        rock, paper, scissors = counts
        move = most(scissors - paper, rock - scissors, paper - rock)
        sentence = tr(
            "{when}, {move} did best against what {{them}} had played "
            "(won {won}, lost {lost}), so {{me}} chose it."
        )
        won, lost = counts[MOVES.index(beaten_by(move))], counts[MOVES.index(beat(move))]
        return move, sentence.format(when=_when(after), move=name(move), won=won, lost=lost)


class OutcomePredictor(Predictor):
    """Has a row for each of the opponent's moves after a win, a draw and a loss."""

    def __init__(self) -> None:
        self._outcomes = RowTable(GAME, 0, last_outcome)

    def __call__(self, turn: Turn[Seen, Move], rng: Random) -> Decision[Move]:
        theirs, mine = turn.view.theirs, turn.view.mine
        if len(theirs) != len(mine):  # A program may hand it any two lists.
            theirs, mine = Trail(theirs[: len(mine)]), Trail(mine[: len(theirs)])
        if not theirs:
            return _first_move(rng)
        after = theirs[-1] + outcome(GAME, (theirs[-1], mine[-1]), 0)
        row = self._outcomes.count((theirs, mine)).row(after)
        if not row.total():
            sentence = tr(_FIRST_OUTCOME[after[1:]]).format(move=name(after[0]))
            why = Why(sentence, TableReading(after, None))
            return Decision(rng.choice(MOVES), why)
        move, sentence = self.reply(after, (row["R"], row["P"], row["S"]))
        return Decision(move, Why(sentence, TableReading(after, beaten_by(move))))


def _first_move(rng: Random) -> Decision[Move]:
    sentence = tr("There was nothing to go on yet, so {me} chose at random.")
    return Decision(rng.choice(MOVES), Why(sentence, TableReading(None, None)))


def _when(after: str | None) -> str:
    if after is None:
        return tr("In all")
    move, sign = after[0], after[1:]
    return (tr(_AFTER_OUTCOME[sign]) if sign else tr("After {move}")).format(move=name(move))
