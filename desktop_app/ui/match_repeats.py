"""The repeated games of the window's match, worked out once for the score and the chart."""

from bisect import bisect_right
from collections.abc import Hashable
from functools import partial
from weakref import WeakKeyDictionary

from desktop_app.core.game import Seat
from desktop_app.match.live.match import LiveMatch
from desktop_app.match.live.seat import PERSON
from desktop_app.match.referee import opens_with_luck
from desktop_app.match.repeats import Repeats

_known: WeakKeyDictionary[LiveMatch, Repeats] = WeakKeyDictionary()


def repeats_in(match: LiveMatch) -> Repeats:
    if match not in _known:
        _known[match] = Repeats(match.entry.game, match.record)
    return _known[match].follow(partial(_chooser, match))


def _chooser(match: LiveMatch, seat: Seat, place: int) -> Hashable | None:
    """A person who changes a move is trying something new, unless the game has luck."""
    who = match.who_sat(seat, place)
    if who == PERSON and not opens_with_luck(match.entry.game):
        return None
    version = bisect_right(match.changes, place, key=lambda change: change.plays)
    return (
        seat,
        version,
        repr(match.player_pool.settings(who.name)) if who.kind == "built-in" else "",
    )
