"""The tic-tac-toe player that goes down a list of rules."""

from collections.abc import Sequence
from functools import cache
from random import Random

from desktop_app.core.explain import Checklist, Why
from desktop_app.core.game import Decision, Turn
from desktop_app.core.translation import later, tr
from desktop_app.games.tic_tac_toe.rules import MARKS, Board, Square, open_squares, to_move
from desktop_app.players.rule_order import Order
from desktop_app.student_lib import eight_rules

ALL: Order = (1, 2, 3, 4, 5, 6, 7, 8)

TITLES = {
    1: later("Win"),
    2: later("Block"),
    3: later("Fork"),
    4: later("Stop a fork"),
    5: later("Center"),
    6: later("Opposite corner"),
    7: later("Empty corner"),
    8: later("Empty side"),
}
_REASONS = {
    1: later("Square {square} made three in a line for {{me}}."),
    2: later("Square {square} would have won for {{them}}, so {{me}} blocked it."),
    3: later("Square {square} is a fork: it gave {{me}} two ways to win."),
    4: later("A fork was coming, so {{me}} played square {square} to stop it."),
    5: later("The center lies on four lines, so {{me}} took it."),
    6: later("Square {square} is opposite a corner held by {{them}}, so {{me}} took it."),
    7: later("A corner lies on three lines, so {{me}} took square {square}."),
    8: later("No earlier rule fitted, so {{me}} took the side square {square}."),
}


@cache
def first_square(rule: int, board: Board) -> Square | None:
    """The square that a rule would play for the side to move, if it fits."""
    squares = eight_rules.rule(rule, list(board), MARKS[to_move(board)])
    return squares[0] if squares else None


def choice(order: Sequence[int], board: Board) -> tuple[int | None, Square]:
    """The first rule that fits and its square; failing that, no rule and the lowest square."""
    for rule in order:
        if (square := first_square(rule, board)) is not None:
            return rule, square
    return None, open_squares(board)[0]


class EightRulesPlayer:
    def __init__(self, order: Order = ALL) -> None:
        self.order = order

    def __call__(self, turn: Turn[Board, Square], rng: Random) -> Decision[Square]:
        rule, square = choice(self.order, turn.view)
        if rule is None:
            sentence = tr("No rule fitted, so {{me}} took the lowest empty square, {square}.")
            passed = self.order
        else:
            sentence, passed = tr(_REASONS[rule]), self.order[: self.order.index(rule)]
        return Decision(square, Why(sentence.format(square=square), Checklist(passed, rule)))
