"""The test cases for Bagh-Chal."""

from collections.abc import Iterator
from random import Random

from desktop_app.core.student_code import Signature
from desktop_app.core.translation import later, tr
from desktop_app.games.bagh_chal.entry import ENTRY as BAGH_CHAL
from desktop_app.games.bagh_chal.rules import (
    ALL_MOVES,
    GOATS,
    NEIGHBOURS,
    POINTS,
    SIDE,
    START,
    BaghChalPosition,
    Move,
    after,
    arguments,
    in_danger,
    legal_moves,
    position,
)
from desktop_app.lessons.challenges.cases import Case, Match, TestCases
from desktop_app.sandbox.cases import Function

_LONGEST = 70  # Moves in a game.
_MOST_RIGHT = 3  # With more right moves than this, a guess would do.


def _written(*boards: str) -> tuple[tuple[BaghChalPosition], ...]:
    return tuple((position(each.replace("/", "").replace(".", " ")),) for each in boards)


# A jump, a blocked jump, a slant with a line and one without, and a jump off the edge.
_DANGERS = _written(
    "TG..T/...../...../...../T...T",
    "TGG.T/...../...../...../T...T",
    ".T..T/..G../...../...G./T...T",
    "T..../...TG/...../G..../T...T",
)
_RESCUES = _written(
    "TG..T/...../...../...../T...T",
    "T...T/.G.../...../...../T...T",
    "TGGGT/GGGGG/GGG.G/GGGG./TGG.TG0",
)


def _neighbours(point: int) -> Case:
    return Case((point,), (sorted(NEIGHBOURS[point]),), str(point))


def _shown(
    inputs: tuple[object, ...], right: tuple[object, ...], at: BaghChalPosition, beside: str
) -> Case:
    marks = "".join(map(at.mark, POINTS))
    dotted = "/".join(marks[start : start + SIDE] for start in POINTS[::SIDE]).replace(" ", ".")
    return Case(inputs, right, f"{dotted}, {beside}" if beside else dotted, marks, beside)


def _in_danger(at: BaghChalPosition) -> Case:
    return _shown(arguments(at)[:1], (sorted(in_danger(at)),), at, "")


def _safest(at: BaghChalPosition) -> tuple[Move, ...]:
    dangers = {move: len(in_danger(after(at, move))) for move in legal_moves(at)}
    return tuple(move for move in dangers if dangers[move] == min(dangers.values()))


def _shepherd(at: BaghChalPosition) -> Case:
    return _shown(arguments(at), _safest(at), at, tr("{count} in hand").format(count=at.in_hand))


def _met(games: int) -> Iterator[BaghChalPosition]:
    """The goats' turns in games where they are careful, and the tigers move at random."""
    rng = Random(0)
    for _ in range(games):
        at = START
        while (moves := legal_moves(at)) and at.played < _LONGEST:
            if at.seat == GOATS:
                yield at
            at = after(at, rng.choice(_safest(at) if at.seat == GOATS else moves))


def _against_tigers(rng: Random) -> Match:
    at = START
    while (moves := legal_moves(at)) and at.played < _LONGEST:
        at = after(at, (yield _shepherd(at)) if at.seat == GOATS else rng.choice(moves))


def _by_age(positions: Iterator[BaghChalPosition]) -> list[tuple[BaghChalPosition]]:
    return [(each,) for each in sorted(positions, key=lambda each: each.played)]


def _close_calls() -> Iterator[BaghChalPosition]:
    for at in _met(16):
        if len(_safest(at)) <= min(_MOST_RIGHT, len(legal_moves(at)) - 1):
            yield at


_POINTS = later("a list of points, such as [1, 5, 6]")

CASES = {
    "along-the-lines": TestCases(
        Function(Signature(("point",), _POINTS, "neighbours"), tuple(POINTS), many=True),
        _neighbours,
        visible=((0,), (1,), (7,), (14,)),
        hidden=lambda: [(point,) for point in POINTS],
    ),
    "goats-in-danger": TestCases(
        Function(Signature(("board",), _POINTS, "in_danger"), tuple(POINTS), many=True),
        _in_danger,
        visible=_DANGERS,
        hidden=lambda: (*_DANGERS, *_by_age(_met(8))),
    ),
    "good-shepherd": TestCases(
        Function(BAGH_CHAL.signature, tuple(ALL_MOVES)),
        _shepherd,
        visible=_RESCUES,
        hidden=lambda: (*_RESCUES, *_by_age(_close_calls())),
        match=_against_tigers,
    ),
}
