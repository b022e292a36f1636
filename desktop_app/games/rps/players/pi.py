"""A rock-paper-scissors player that looks random, and plays the digits of π."""

from collections.abc import Generator
from decimal import MAX_EMAX, MAX_PREC, MIN_EMIN, Context, Decimal
from random import Random

from desktop_app.core.explain import Why
from desktop_app.core.game import Decision, Turn
from desktop_app.core.repeated import Move, Seen
from desktop_app.core.translation import tr
from desktop_app.games.rps.rules import MOVES, name

# Work done in small steps. It yields None until the last, which yields the result.
Steps = Generator[str | None, None, None]

FIRST_BATCH = 500
SPARE = 30  # Digits worked out beyond those wanted, to soak up rounding.


class Pi:
    """Plays each digit but the zeros, by its remainder after dividing by 3."""

    def __init__(self) -> None:
        self._digits = ""
        self._work: Steps | None = None

    def __call__(self, turn: Turn[Seen, Move], rng: Random) -> Decision[Move]:
        digit = self._digit(len(turn.view.mine))
        move = MOVES[digit % 3]
        sentence = tr(
            "The next digit of π, skipping zeros, was {digit}. "
            "Dividing it by 3 leaves {left}, which means {move}."
        )
        return Decision(move, Why(sentence.format(digit=digit, left=digit % 3, move=name(move))))

    def _digit(self, index: int) -> int:
        """Each move takes a step towards the next batch, so that it is ready before it is due."""
        if index >= len(self._digits):
            self._digits, self._work = digits(FIRST_BATCH + index * 3 // 2).replace("0", ""), None
        if self._work is None and 2 * index > len(self._digits):
            self._work = _steps(2 * len(self._digits))
        if self._work is not None and (batch := next(self._work)):
            self._digits, self._work = batch.replace("0", ""), None
        return int(self._digits[index])


def digits(count: int) -> str:
    """The first `count` digits of π, from the leading 3."""
    return next(filter(None, _steps(count)))


def _steps(count: int) -> Steps:
    """The Chudnovskys' series, summed by binary splitting.

    Unlike `int`, `Decimal` multiplies and divides huge numbers quickly, and prints any length.
    """
    exact, rounded = _context(MAX_PREC), _context(count + SPARE)
    _, q, t = yield from _terms(0, rounded.prec // 14 + 2, exact)
    root = yield from _inverse_root(10005, rounded.prec)
    top = rounded.multiply(rounded.multiply(q, 426880 * 10005), root)
    yield None
    yield str(rounded.divide(top, rounded.plus(t))).replace(".", "")[:count]


def _terms(
    first: int, end: int, exact: Context
) -> Generator[None, None, tuple[Decimal, Decimal, Decimal]]:
    """P, Q and T for a run of the series' terms, each of which is worth 14 digits."""
    if end - first == 1:
        k = first
        p, q = (-(6 * k - 5) * (2 * k - 1) * (6 * k - 1), k**3 * 640320**3 // 24) if k else (1, 1)
        return Decimal(p), Decimal(q), Decimal(p * (13591409 + 545140134 * k))
    middle = (first + end) // 2
    p1, q1, t1 = yield from _terms(first, middle, exact)
    p2, q2, t2 = yield from _terms(middle, end, exact)
    t = exact.fma(t1, q2, exact.multiply(p1, t2))
    yield None
    return exact.multiply(p1, p2), exact.multiply(q1, q2), t


def _inverse_root(number: int, places: int) -> Generator[None, None, Decimal]:
    """1 / √number by Newton's method, which doubles the good digits at each step."""
    context = _context(places + 5)
    if places <= SPARE:
        return context.divide(1, context.sqrt(number))
    root = yield from _inverse_root(number, places // 2 + 2)
    error = context.fma(context.multiply(root, root), -number, 1)
    yield None
    return context.fma(root, context.divide(error, 2), root)


def _context(places: int) -> Context:
    return Context(prec=places, Emax=MAX_EMAX, Emin=MIN_EMIN)
