"""Which search the board and the panel show, and the words for what it found."""

from typing import Any, NamedTuple

from desktop_app.core import Seat
from desktop_app.explain import Lookahead, Visits, Why
from desktop_app.ui.sitting import Sitting
from desktop_app.words import tr


class Reasoning(NamedTuple):
    seat: Seat
    move: Any
    why: Why
    shape: Visits | Lookahead
    live: bool  # Whether the move is still to be made.


def reasoning(sitting: Sitting) -> Reasoning | None:
    """The search that is under way, or else the one behind one of the last two moves."""
    found = [(play.seat, play.decision, False) for play in sitting.plays_on_show[-2:]]
    if (coming := sitting.leaning or sitting.settled) is not None:
        found.append((*coming, True))
    for seat, decision, live in reversed(found):
        if (why := decision.why) and isinstance(why.shape, Visits | Lookahead):
            return Reasoning(seat, decision.move, why, why.shape, live)
    return None


def value_words(value: float | None, reading: str) -> str:
    """One row of a `Lookahead`."""
    if value is None:
        return tr("dropped")
    if reading in ("win", "loss"):
        words = tr("wins in {moves:g}") if reading == "win" else tr("loses in {moves:g}")
        return words.format(moves=abs(value))
    number = f"{round(value, 2):+g}".replace("-", "−") if round(value, 2) else "0"
    return f"≤ {number}" if reading == "at most" else number


def marks_of(shape: Visits | Lookahead) -> dict[Any, tuple[str, float | None]]:
    """For each move, a few words to put by it on the board, and any share of the visits."""
    if isinstance(shape, Lookahead):
        return {move: (value_words(value, reading), None) for move, value, reading in shape.rows}
    total = max(1, sum(row[1] for row in shape.rows))
    return {move: (f"{visits / total:.0%}", visits / total) for move, visits, _, _ in shape.rows}
