"""Simulated rock-paper-scissors opponents. Each takes its rival's moves, its own and a `Random`."""

from desktop_app.core.game import Trail, Turn, stream
from desktop_app.core.repeated import Seen
from desktop_app.games.rps.players.champion.people import HABITS, OPENINGS
from desktop_app.games.rps.rules import MOVES
from desktop_app.student_lib.rps import score


def rounds(player, opponent, count, seed):
    """The player's decision and the opponent's move, round by round."""
    ours, others = stream(seed, "player"), stream(seed, "opponent")
    mine, theirs = Trail(), Trail()
    for _ in range(count):
        decision = player(Turn(0, Seen(0, theirs, mine), MOVES), ours)
        reply = opponent(mine, theirs, others)
        mine, theirs = mine.then(decision.move), theirs.then(reply)
        yield decision, reply


def lead(player, opponent, count, seed):
    return sum(score(ours.move, reply) for ours, reply in rounds(player, opponent, count, seed))


def gap(move, other):
    return (MOVES.index(move) - MOVES.index(other)) % 3


def stepper(habits):
    """Someone who stays, steps up or steps down, by their last result and last step."""

    def choose(theirs, mine, rng):
        if not mine:
            return rng.choices(MOVES, OPENINGS)[0]
        step = gap(mine[-1], mine[-2]) if len(mine) > 1 else rng.randrange(3)
        [step] = rng.choices(range(3), habits[gap(mine[-1], theirs[-1])][step])
        return MOVES[(MOVES.index(mine[-1]) + step) % 3]

    return choose


def by_result(draw, win, loss):
    return stepper([[draw] * 3, [win] * 3, [loss] * 3])


typical_person = stepper(HABITS)
PEOPLE = {
    "likes rock": lambda theirs, mine, rng: rng.choices(MOVES, (55, 25, 20))[0],
    "seldom repeats": by_result(*[(6, 47, 47)] * 3),
    "stays after a win, shifts after a loss": by_result((1, 1, 1), (65, 18, 17), (15, 20, 65)),
    "often copies": by_result((60, 20, 20), (20, 20, 60), (20, 60, 20)),
    "zigzags, unlike most": stepper([[(20, 40, 40), (20, 20, 60), (20, 60, 20)]] * 3),
}
