"""What the network adds to a tree search, and how soon one learns tic-tac-toe."""

from time import perf_counter

from desktop_app.core.game import Turn, stream
from tests.benchmarks.measuring import Figure


def points(game, player, opponent, seeds):
    """1 for a win and a half for a draw, with the seats swapped from one seed to the next."""
    total = 0
    for seed in seeds:
        mine, state, rngs = seed % 2, game.start(), [stream(seed, seat) for seat in (0, 1)]
        while waiting := game.waiting(state):
            [seat] = waiting
            turn = Turn(seat, game.view(state, seat), game.moves(state, seat))
            decision = (player if seat == mine else opponent)(turn, rngs[seat])
            state = game.play(state, seat, decision.move)
        total += (game.scores(state)[mine] + 1) / 2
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
