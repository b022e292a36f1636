"""The exact answer for a single deck, and many hands with the infinite one."""

from itertools import combinations_with_replacement

from desktop_app.core.catalogue import find
from desktop_app.games.blackjack.rules import VALUES, BlackjackView, natural, off_the_table
from desktop_app.match.play import play
from desktop_app.match.referee import Referee
from tests.benchmarks.measuring import Figure, in_turns, milliseconds


def from_cold(view):
    """Milliseconds for a new player, with no table made yet."""
    from desktop_app.games.blackjack import dealer as blackjack_dealer
    from desktop_app.games.blackjack.players import Exact

    blackjack_dealer._hands.cache_clear()
    return milliseconds(lambda: Exact().values(view))


def exact_blackjack(values=VALUES):
    """Two cards from a full deck leave the most to search."""
    views = [
        BlackjackView(cards, (face_up,), off_the_table((*cards, face_up)))
        for cards in combinations_with_replacement(values, 2)
        for face_up in values
        if not natural(cards)
    ]
    slowest = sorted(views, key=from_cold)[-5:]
    worst = max(in_turns(*(lambda view=view: from_cold(view) for view in slowest), times=5))
    yield Figure("Exact answer for the slowest single-deck hand / the limit", worst, 200, "ms", 1)


def blackjack_hands(hands=10_000):
    entry = find("blackjack")

    def timed(name):
        return milliseconds(lambda: play(Referee(entry.game, 1), [entry.player(name)], hands))

    best, plain = in_turns(lambda: timed("exact"), lambda: timed("stand-at-17"), times=3)
    yield Figure(f"{hands:,} hands by exact / by stand-at-17", best, plain, "ms")


BENCHMARKS = (exact_blackjack, blackjack_hands)
