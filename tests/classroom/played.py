"""Hand-ins that carry rounds played by hand, written as a student's PC writes them."""

from random import Random

from desktop_app.classroom.delivering import deliver
from desktop_app.classroom.hand_in_file import HandInDetails, HandMatch
from desktop_app.workspace.identity import identity_from

BOT = "def choose_move(theirs, mine):\n    return 'R'\n"


def at_random(seed, rounds, moves="RPS"):
    return Random(seed).choices(moves, k=rounds)


def match(mine, theirs, seat=0):
    pairs = zip(mine, theirs, strict=True) if seat == 0 else zip(theirs, mine, strict=True)
    return HandMatch("random", seat, tuple(("01", pair) for pair in pairs))


def hand_in(folder, seat, *matches, game="rps", code=BOT, nickname=""):
    who = identity_from(seat, nickname)
    deliver(
        folder, code, HandInDetails(who, game, f"{seat:08x}", "20260302-101500", by_hand=matches)
    )
