"""Fictitious play (George Brown, 1951): the best reply to all that the opponent has played."""

from math import lcm
from random import Random

from desktop_app.core.explain import Values, Why
from desktop_app.core.game import Decision, Seat, Trail, Turn
from desktop_app.core.payoff_table import PayoffTable
from desktop_app.core.repeated import Move, Seen
from desktop_app.core.translation import tr

SHOWN = 6  # The most moves whose values are kept with each round's reason.


class _Tally:
    """What each of a seat's moves would have scored, in whole units so that ties are exact."""

    def __init__(self, table: PayoffTable, seat: Seat) -> None:
        self._table, self._seat = table, seat
        self._places = {move: place for place, move in enumerate(table.strategies[1 - seat])}
        self._counted: Trail[Move] = Trail()
        self.unit = 1
        self.totals = [0] * table.size[seat]

    def count(self, theirs: Trail[Move]) -> None:
        if not theirs.extends(self._counted):
            self._counted, self.totals = Trail(), [0] * len(self.totals)
        for move in theirs[len(self._counted) :]:
            self._add(self._places[move])
        self._counted = theirs

    def _add(self, place: int) -> None:
        matrix = self._table.payoffs[self._seat]
        payoffs = matrix[place] if self._seat else [row[place] for row in matrix]
        unit = lcm(self.unit, *(payoff.denominator for payoff in payoffs))
        finer, self.unit = unit // self.unit, unit
        self.totals = [
            total * finer + payoff.numerator * (unit // payoff.denominator)
            for total, payoff in zip(self.totals, payoffs, strict=True)
        ]


class FictitiousPlay:
    def __init__(self, table: PayoffTable) -> None:
        self._table = table
        self._tallies = [_Tally(table, seat) for seat in (0, 1)]

    def __call__(self, turn: Turn[Seen, Move], rng: Random) -> Decision[Move]:
        moves, theirs = self._table.strategies[turn.seat], turn.view.theirs
        if not theirs:
            words = tr("It was round 1, so {me} had nothing to go on and picked at random.")
            return Decision(rng.choice(moves), Why(words))
        tally = self._tallies[turn.seat]
        tally.count(theirs)
        totals, most = tally.totals, max(tally.totals)
        best = [place for place, total in enumerate(totals) if total == most]
        chosen = rng.choice(best)
        ranked = sorted(range(len(moves)), key=lambda place: (place != chosen, -totals[place]))
        scale = tally.unit * len(theirs)
        rows = tuple((moves[each], totals[each] / scale, None) for each in sorted(ranked[:SHOWN]))
        words = tr("Against all that {them} had played, “{move}” scores best, so {me} chose it.")
        if len(best) > 1:
            words = tr("Against what {them} had played, moves tied: {me} drew “{move}”.")
        return Decision(moves[chosen], Why(words.replace("{move}", moves[chosen]), Values(rows)))
