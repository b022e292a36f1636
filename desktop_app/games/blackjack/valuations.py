"""What hitting and standing are worth, worked out in three ways."""

from collections.abc import Generator
from typing import Any

from desktop_app.core.game import score_range, stream
from desktop_app.games.blackjack.players import Exact
from desktop_app.games.blackjack.rules import GAME, HOLE_SHOWN, MOVES, ONE_DECK, BlackjackView
from desktop_app.solve.intervals import Mean
from desktop_app.solve.sampler import foreseen, sample

POINTS = 100  # On each curve.

Findings = dict[str, Any]


def view_data(view: BlackjackView) -> dict[str, Any]:
    """A view in which the player must choose, as data for JSON."""
    unseen = None if view.unseen is None else list(view.unseen)
    return {"cards": list(view.cards), "dealer": list(view.dealer), "unseen": unseen}


def three_ways(
    variant: str | None, data: dict[str, Any], samples: int, seed: int
) -> Generator[Findings, None, Findings]:
    """Each move's value. The findings so far are yielded as they grow, the exact ones first.

    done      the share of the samples that are in
    exact     for each move, its value with the best play afterwards
    sampled   for each move, a curve of [decks, mean, low, high], with that same play afterwards.
              Low and high are the ends of the mean's 95% interval
    foreseen  such curves for a player who knows the hole card and the cards to come
    """
    game = ONE_DECK if variant == "one deck" else GAME
    unseen = None if data["unseen"] is None else tuple(data["unseen"])
    view = BlackjackView(tuple(data["cards"]), tuple(data["dealer"]), unseen)
    best, rng = Exact(), stream(seed, "three ways")
    exact = best.values(view)
    possible = score_range(game, 0)
    tallies = {way: {move: Mean(possible) for move in MOVES} for way in ("sampled", "foreseen")}
    curves: dict[str, dict[str, list[list[float]]]] = {
        way: {move: [] for move in MOVES} for way in tallies
    }

    def findings(done: float) -> Findings:
        so_far = {way: {move: curves[way][move][:] for move in MOVES} for way in curves}
        return {"done": done, "exact": exact, **so_far}

    news = findings(0.0)
    yield news
    for decks in range(1, samples + 1):
        for move, score in foreseen(HOLE_SHOWN, view, 0, rng).items():
            tallies["foreseen"][move].add(score)
            tallies["sampled"][move].add(sample(game, view, 0, move, rng, best.policy))
        if decks * POINTS // samples > (decks - 1) * POINTS // samples:
            for way, estimates in tallies.items():
                for move, estimate in estimates.items():
                    curves[way][move].append([decks, estimate.value, *estimate.interval()])
            news = findings(decks / samples)
        yield news  # After every deck, so that a job which nobody wants is dropped at once.
    return findings(1.0)
