"""The player whose tree search is guided by a trained network."""

from base64 import b64decode, b64encode
from collections.abc import Iterator
from functools import cache
from random import Random
from time import perf_counter

from desktop_app.core.discovery import required
from desktop_app.core.explain import Visits, Why
from desktop_app.core.game import AnyDecision, AnyGame, AnyTurn, Decision, Searching, move_name
from desktop_app.core.resources import game_resource
from desktop_app.core.steps import SLICE_SECONDS
from desktop_app.core.translation import tr
from desktop_app.solve.guided import Encoding, GuidedSearch
from desktop_app.solve.network import Network

SIMULATIONS = 400
LEARNER_SIMULATIONS = 4  # So few that the search cannot cover up for a poor network.
MOST_SIMULATIONS = 200_000  # For a limit in seconds, which would otherwise fill the memory.
NOISE = 0.15


@cache
def shipped(game_id: str) -> Network:
    return Network.from_bytes(game_resource(game_id, "network.npz").read_bytes())


def weights_of(network: Network) -> str:
    return b64encode(network.to_bytes()).decode()


def network_of(weights: str) -> Network:
    """The way back from `weights_of`."""
    try:
        data = b64decode(weights)
    except ValueError:
        data = b""  # Refused below, like any other damage.
    return Network.from_bytes(data)


class GuidedPlayer(Searching):
    """Given both limits, it stops at the first.

    Given a learner's `weights`, it searches very little and leaves nothing to luck, so that it
    plays just as the training curve measured it.
    """

    def __init__(
        self,
        game_id: str,
        seconds: float | None = None,
        simulations: int | None = None,
        weights: str | None = None,
    ) -> None:
        encoding: Encoding = required(game_id, "encoding", "ENCODING")
        network = shipped(game_id) if weights is None else network_of(weights)
        needed = len(encoding.inputs(encoding.game.start())), len(encoding.moves)
        if (network.inputs, network.moves) != needed:
            raise ValueError(tr("These weights were trained for a different game."))
        self._game, self._guide = encoding.game, encoding.guide(network)
        self._varied = weights is None
        usual = SIMULATIONS if weights is None else LEARNER_SIMULATIONS
        self._simulations = simulations or (MOST_SIMULATIONS if seconds else usual)
        self._seconds = seconds

    def steps(self, turn: AnyTurn, rng: Random) -> Iterator[AnyDecision]:
        spent, began = 0.0, perf_counter()
        [(state, _)] = self._game.worlds(turn.view)
        search = GuidedSearch(self._game, self._guide, state)
        if self._varied:
            search.add_noise([rng.expovariate(1) for _ in search.priors], NOISE)
        for _ in range(self._simulations):
            if (taken := perf_counter() - began) > SLICE_SECONDS:
                spent += taken
                yield _decision(self._game, search, spent)
                began = perf_counter()
            search.simulate()
            if self._seconds is not None:
                late = spent + perf_counter() - began >= self._seconds
                if late or search.root.proof is not None:
                    break
        yield _decision(self._game, search, spent + perf_counter() - began)


def _decision(game: AnyGame, search: GuidedSearch, seconds: float) -> AnyDecision:
    children, best = search.root.children, search.best()
    rows = tuple(
        (child.move, child.visits, (search.value(child) + 1) / 2, prior)
        for child, prior in zip(children, search.priors, strict=True)
    )
    liked = max(rows, key=lambda row: row[3])[0]
    if best.proof and search.value(best) > 0:
        sentence = tr("{{me}} saw that {move} wins against any defence.")
    elif best.proof:
        sentence = tr("{{me}} saw no escape, and played {move} to hold out.")
    elif liked == best.move:
        sentence = tr("The network liked {move} best, and after searching, {{me}} agreed.")
    else:
        sentence = tr("The network liked {liked} best, but after searching, {{me}} chose {move}.")
    told = sentence.format(move=move_name(game, best.move), liked=move_name(game, liked))
    why = Why(told, Visits(rows, seconds))
    return Decision(best.move, why)
