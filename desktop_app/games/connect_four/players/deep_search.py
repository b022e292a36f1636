"""Alpha-beta made for Connect Four alone, which sees much further than the general search.

It never tries a move that loses at once, does not count forced moves as depth, and looks less
deeply at unpromising moves unless they surprise it. None of that makes a win or a loss unsure.

value   to the seat that moves; a win is WON less the discs on the board when it comes
"""

from collections.abc import Generator, Iterator
from operator import mul
from time import perf_counter

from desktop_app.games.connect_four.players.threats import (
    SECOND_DISC,
    THROUGH,
    WEIGHTS,
    EvaluationWeights,
    Reach,
    extended,
    line_masks,
    reach_of,
    threat_features,
)
from desktop_app.games.connect_four.rules import (
    BOTTOM,
    CELLS,
    COLUMNS,
    GAME,
    IN_COLUMN,
    MARKS,
    ROWS,
    Board,
    Column,
    open_columns,
    to_move,
)
from desktop_app.solve.alpha_beta import TABLE_SIZE, WIN, Outlook, most_stubborn, paced, row

WON, DECIDED = 100_000, 90_000
FULL = COLUMNS * ROWS
FORCED_DEPTH = 8  # With only one move that does not lose, it looks no further than this.


class DeepSearch:
    """One search from one board."""

    def __init__(self, board: Board, weights: EvaluationWeights = WEIGHTS) -> None:
        self._board = board
        self._masks = *line_masks(weights.first_disc), *line_masks(weights.second_disc)
        self._threat_points, self._tempo = weights.threats, weights.tempo
        self._positions = 0
        # For a position: the depth searched, the least and most it is worth, and its best disc.
        self._table: dict[int, tuple[int, int, int, int]] = {}
        self._reaches: dict[int, Reach] = {}
        self._balances: dict[int, int] = {}
        # For each seat, how well each cell has done. Cells on many lines start ahead.
        self._merit = [{at: lines.bit_count() for at, lines in THROUGH.items()} for _ in MARKS]

    def deepen(self, depth: int | None = None, seconds: float | None = None) -> Iterator[Outlook]:
        """As `AlphaBetaSearch.deepen`."""
        rounds = self._rounds(depth or FULL)
        for outlook in paced(rounds, open_columns(self._board), seconds, perf_counter):
            yield outlook._replace(positions=self._positions)

    def _rounds(self, deepest: int) -> Iterator[Outlook | None]:
        board, seat = self._board, to_move(self._board)
        me, them = board[seat], board[1 - seat]
        mine, theirs, count = reach_of(me), reach_of(them), (me | them).bit_count()
        playable = (me | them) + BOTTOM & CELLS
        discs = {column: playable & IN_COLUMN[column] for column in open_columns(board)}
        order = sorted(discs, key=lambda column: abs(column - COLUMNS // 2))
        found: dict[Column, tuple[int, bool]] = {}  # A value, and whether it is exact.
        for depth in range(1, deepest + 1):
            best, leader = -WON, order[0]
            for column in order:
                disc = discs[column]
                if disc & mine[0]:
                    value = WON - count - 1
                elif theirs[0] & (me | them | disc) + BOTTOM & ~(me | them | disc):
                    value = count + 2 - WON
                else:
                    reach = extended(mine, me | disc, disc)
                    after = (them, me | disc, theirs, reach, count + 1, depth - 1)
                    value = best + 1
                    if best > -DECIDED:
                        value = -(yield from self._value(*after, -best - 1, -best))
                    if value > best:
                        floor = best if best > -DECIDED else -WON
                        value = -(yield from self._value(*after, -WON, -floor))
                    if abs(value) > DECIDED and value <= best:  # A bound would pass for a result.
                        value = -(yield from self._value(*after, -WON, WON))
                found[column] = value, value > best
                if value > best:
                    best, leader = value, column
                    if depth > 1 and column != order[0] and best > -DECIDED:
                        # Time may run out before the round does, and this much is already known.
                        capped = {c: (min(v, best), c == leader) for c, (v, _) in found.items()}
                        yield self._outlook(capped, leader, depth - 1)
            order.sort(key=lambda column: (column != leader, -found[column][0]))
            outlook = self._outlook(found, leader, depth)
            yield outlook
            choices = sum(value > -DECIDED for value, _ in found.values())
            if outlook.to_the_end or count + depth >= WON - abs(best):
                return
            if choices == 1 and depth >= FORCED_DEPTH and best < DECIDED:
                return

    def _outlook(
        self, found: dict[Column, tuple[int, bool]], leader: Column, depth: int
    ) -> Outlook:
        count = (self._board[0] | self._board[1]).bit_count()

        def general(value: int) -> float:
            if abs(value) < DECIDED:
                return value
            return (WIN - (WON - abs(value) - count)) * (1 if value > 0 else -1)

        value, best = found[leader][0], (leader,)
        rows = tuple(row(c, general(v), exact) for c, (v, exact) in sorted(found.items()))
        tied = tuple(column for column in sorted(found) if found[column][0] == value)
        moves = most_stubborn(GAME, self._board, tied) if value < -DECIDED else best
        return Outlook(moves, general(value), rows, depth, to_the_end=count + depth >= FULL)

    def _value(
        self,
        me: int,
        them: int,
        mine: Reach,
        theirs: Reach,
        count: int,
        depth: int,
        alpha: int,
        beta: int,
    ) -> Generator[None, None, int]:
        """Exact between alpha and beta. The seat that moves must have no way to win at once.

        This is where the time goes, so it calls as few functions as it can.
        """
        self._positions += 1
        if not self._positions & 63:
            yield None
        if count == FULL:
            return 0
        taken = me | them
        empty = CELLS ^ taken
        danger = theirs[0] & empty
        moves = taken + BOTTOM & CELLS
        if danger:
            if forced := moves & danger:
                moves = 0 if forced & forced - 1 else forced
            moves &= ~(danger >> 1)
            if not moves:
                return count + 2 - WON
        reaches = self._reaches
        if not moves & moves - 1:
            me |= moves
            reach = reaches.get(me) or self._reach(mine, me, moves)
            return -(
                yield from self._value(them, me, theirs, reach, count + 1, depth, -beta, -alpha)
            )

        seat = count & 1
        if depth <= 0:
            x, o = (theirs, mine) if seat else (mine, theirs)
            x_open, o_open = ~o[1], ~x[1]
            x_ones, o_ones, x_twos, o_twos = self._masks
            value = (x[2] & x_twos & x_open).bit_count() - (o[2] & o_twos & o_open).bit_count()
            value *= SECOND_DISC
            value += (x[1] & x_ones & x_open).bit_count() - (o[1] & o_ones & o_open).bit_count()
            if threats := (x[0] & empty) << 49 | o[0] & empty:
                worth = self._balances.get(threats)
                if worth is None:
                    features = threat_features(x[0] & empty, o[0] & empty)
                    worth = self._balances[threats] = sum(map(mul, features, self._threat_points))
                value += worth
            return self._tempo - value if seat else self._tempo + value

        key, first = me + taken, 0
        if known := self._table.get(key):
            searched, least, most, first = known
            enough = searched >= depth
            if least >= beta and (enough or least > DECIDED):
                return least
            if most <= alpha and (enough or most < -DECIDED):
                return most
            if enough and least == most:
                return least
        merit = self._merit[seat]
        order = [disc for column in IN_COLUMN if (disc := moves & column & ~first)]
        order.sort(key=merit.__getitem__, reverse=True)
        if first:
            order.insert(0, first)

        best, low, choice = -WON, alpha, order[0]
        may_skimp = 2 < depth < FULL - count
        for tried, disc in enumerate(order):
            grown = me | disc
            reach = reaches.get(grown) or self._reach(mine, grown, disc)
            after = (them, grown, theirs, reach, count + 1)
            value = low + 1
            if tried > 1 and may_skimp and reach[0] == mine[0]:
                value = -(yield from self._value(*after, depth - 3, -low - 1, -low))
            if value > low and tried and beta - low > 1:
                value = -(yield from self._value(*after, depth - 1, -low - 1, -low))
            if value > low:
                value = -(yield from self._value(*after, depth - 1, -beta, -low))
            if value > best:
                best = value
                if value > low:
                    low, choice = value, disc
                    if low >= beta:
                        merit[disc] += depth * depth
                        break
        if len(self._table) >= TABLE_SIZE:
            for memory in (self._table, reaches, self._balances):
                memory.clear()
        least, most = best if best > alpha else -WON, best if best < beta else WON
        self._table[key] = depth, least, most, choice
        return best

    def _reach(self, before: Reach, discs: int, newest: int) -> Reach:
        reach = self._reaches[discs] = extended(before, discs, newest)
        return reach
