"""What the network adds to a tree search, and how soon one learns tic-tac-toe."""

from time import perf_counter

from desktop_app.core.game import stream
from desktop_app.match.play import play_game
from tests.benchmarks.measuring import Figure


def points(game, player, opponent, seeds):
    """1 for a win and a half for a draw, with the seats swapped from one seed to the next."""
    total = 0
    for seed in seeds:
        mine, rngs = seed % 2, [stream(seed, seat) for seat in (0, 1)]
        players = [opponent, player] if mine else [player, opponent]
        [result] = play_game(game, players, rngs, stream(seed, "chance")).results
        total += (result.scores[mine] + 1) / 2
    return total


def guided_against_plain(games=200):
    from desktop_app.games.connect_four.rules import GAME
    from desktop_app.players.guided import GuidedPlayer
    from desktop_app.players.mcts import MctsPlayer

    guided, plain = GuidedPlayer("connect-four", simulations=100), MctsPlayer(GAME, simulations=100)
    dropped = 100 - 100 * points(GAME, guided, plain, range(games)) / games
    what = "Points that guided-mcts drops to mcts, at 100 simulations each / the limit"
    yield Figure(what, dropped, 30, "%", 1)


def self_play(seeds=5):
    from desktop_app.games.tic_tac_toe.training import train

    def seconds(seed):
        start = perf_counter()
        *_, last = train(seed)
        assert last["curve"][-1][2] == 0
        return perf_counter() - start

    what = f"Slowest of {seeds} trainings until tic-tac-toe cannot be lost / the limit"
    yield Figure(what, max(map(seconds, range(seeds))), 120, "s", 1)


BENCHMARKS = (guided_against_plain, self_play)
