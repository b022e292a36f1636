"""The test cases for Kuhn poker."""

from collections.abc import Iterator
from itertools import permutations, product

from desktop_app.core.student_code import Signature
from desktop_app.core.translation import later
from desktop_app.games.kuhn.rules import BET, CARDS, GAME, IN_PLAY, MOVES, Hand
from desktop_app.lessons.challenges.cases import Case, TestCases, gives_number
from desktop_app.sandbox.cases import Function


def _winnings(mine: str, theirs: str, actions: tuple[str, ...]) -> Case:
    won = GAME.scores(Hand((mine, theirs), actions))[0]
    return Case((mine, theirs, list(actions)), (won,), f"{mine}, {theirs}, {' '.join(actions)}")


def _finished_hands() -> Iterator[tuple[object, ...]]:
    for before, last, deal in product(IN_PLAY, MOVES, permutations(CARDS, 2)):
        if (*before, last) not in IN_PLAY:
            yield (*deal, (*before, last))


def _reply(card: str, *bets: int) -> Case:
    gains = {
        move: sum(
            times * GAME.scores(Hand((theirs, card), (BET, move)))[1]
            for theirs, times in zip(CARDS, bets, strict=True)
            if theirs != card
        )
        for move in MOVES
    }
    best = tuple(move for move in MOVES if gains[move] == max(gains.values()))
    return Case((card, *bets), best, "{}, {}, {}, {}".format(card, *bets))


def _habits() -> Iterator[tuple[object, ...]]:
    """Only those in which they might have bet, given the student's card."""
    for j, q, k, card in product(range(7), (0, 12), (0, 3, 7, 10, 12), CARDS):
        if any(times for theirs, times in zip(CARDS, (j, q, k), strict=True) if theirs != card):
            yield card, j, q, k


CASES = {
    "count-the-chips": TestCases(
        gives_number("winnings", "mine", "theirs", "actions"),
        _winnings,
        visible=(
            ("J", "K", ("bet", "pass")),
            ("Q", "K", ("bet", "bet")),
            ("K", "Q", ("pass", "pass")),
            ("Q", "J", ("pass", "bet", "pass")),
        ),
        hidden=_finished_hands,
    ),
    "call-or-fold": TestCases(
        Function(Signature(("card", "j", "q", "k"), later("'pass' or 'bet'"), "reply"), MOVES),
        _reply,
        visible=(("Q", 6, 0, 12), ("Q", 2, 12, 12), ("Q", 4, 0, 12), ("J", 6, 0, 3)),
        hidden=_habits,
    ),
}
