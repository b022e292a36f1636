"""Any game, played at random."""

from random import Random


def states(game, seed, most=60):
    """The states of one game played at random, or of its first rounds."""
    rng, state = Random(seed), game.start()
    for _ in range(most if game.repeated else 10_000):
        yield state
        if odds := game.chance(state):
            assert sum(share for _, share in odds) == 1
            state = rng.choice(odds)[0]
        elif waiting := game.waiting(state):
            seat = rng.choice(waiting)
            state = game.play(state, seat, rng.choice(game.moves(state, seat)))
        else:
            return
    assert game.repeated, "random play did not end"


def first_wins(game, state):
    """The exact chance that the first seat wins, in a small game."""
    if odds := game.chance(state):
        return sum(chance * first_wins(game, after) for after, chance in odds)
    for seat in game.waiting(state):
        moves = game.moves(state, seat)
        return sum(first_wins(game, game.play(state, seat, move)) for move in moves) / len(moves)
    return game.scores(state)[0] > 0
