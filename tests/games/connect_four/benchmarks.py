"""`strongest` against OpenSpiel's C++ MCTS, with the same time a move. Needs the `dev` extra."""

from concurrent.futures import ProcessPoolExecutor
from itertools import product
from random import Random
from statistics import mean, median
from time import perf_counter

from tests.benchmarks.measuring import Figure

SECONDS = 0.2
GAMES = 100
EXPLORATION = 2.0  # As in OpenSpiel's own example, for scores from -1 to 1.


def openings(count):
    """Different ones, of two and of four random discs. The longer are mostly outside the book."""
    rng = Random(1)
    short, long = (list(product(range(7), repeat=discs)) for discs in (2, 4))
    return rng.sample(short, count // 2) + rng.sample(long, count - count // 2)


def one_game(seed, opening, seat, seconds):
    """Our points, the seconds of each side's searches, and the simulations in the peer's."""
    import pyspiel

    from desktop_app.core.game import Turn
    from desktop_app.games.connect_four.players.strongest import Strongest
    from desktop_app.games.connect_four.rules import EMPTY, GAME, open_columns, to_move

    game = pyspiel.load_game("connect_four")
    peer = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(1, seed),
        uct_c=EXPLORATION,
        max_simulations=10**9,
        max_memory_mb=1000,
        solve=True,
        seed=seed,
        verbose=False,
        max_wall_clock_time=seconds,
    )
    ours, rng, state, board = Strongest(seconds), Random(seed), game.new_initial_state(), EMPTY
    our_times, its_times, simulations = [], [], []
    while not state.is_terminal():
        start = perf_counter()
        if len(state.history()) < len(opening):
            move = opening[len(state.history())]
        elif to_move(board) == seat:
            move = ours(Turn(seat, board, open_columns(board)), rng).move
            our_times.append(perf_counter() - start)
        else:
            root = peer.mcts_search(state)
            move = root.best_child().action
            if not root.outcome:  # It stops early once it has solved the position.
                its_times.append(perf_counter() - start)
                simulations.append(root.explore_count)
        board = GAME.play(board, to_move(board), move)
        state.apply_action(move)
    return (state.returns()[seat] + 1) / 2, our_times, its_times, simulations


def strongest(games=GAMES, seconds=SECONDS):
    """Every opening is played from both seats."""
    with ProcessPoolExecutor(2) as pool:
        pairings = enumerate(product(openings(games // 2), (0, 1)), 1)
        jobs = [pool.submit(one_game, seed, *pairing, seconds) for seed, pairing in pairings]
        points, *lists = zip(*(job.result() for job in jobs), strict=True)
    ours, its, simulations = ([each for game in column for each in game] for column in lists)
    won, drawn, lost = (points.count(each) for each in (1, 0.5, 0))
    what = (
        f"strongest scored {mean(points):.1%} (won {won}, drew {drawn}, lost {lost}):"
        " OpenSpiel's C++ MCTS's points / all points"
    )
    yield Figure(what, len(points) - sum(points), len(points), "points", 0.45)
    what = (
        f"Median time a move / the peer's, in which it ran {median(simulations):,.0f} simulations"
    )
    yield Figure(what, median(ours) * 1000, median(its) * 1000, "ms", 1.05)


BENCHMARKS = (strongest,)
