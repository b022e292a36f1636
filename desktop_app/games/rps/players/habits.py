"""Rock-paper-scissors players with a habit to find. Those in `student_lib.rps` play the same."""

from random import Random

from desktop_app.core.explain import Why
from desktop_app.core.game import Decision, Turn
from desktop_app.core.repeated import Move, Seen
from desktop_app.core.translation import tr
from desktop_app.games.rps.rules import MOVES, name
from desktop_app.student_lib.rps import beat, score

REPEATS = 0.12  # How often `switch_a_lot` plays the same move again.


def always_rock(turn: Turn[Seen, Move], rng: Random) -> Decision[Move]:
    return Decision("R", Why(tr("Whatever happens, {me} plays rock.")))


def in_turn(turn: Turn[Seen, Move], rng: Random) -> Decision[Move]:
    move = MOVES[len(turn.view.mine) % 3]
    return _because(move, tr("It goes rock, paper, scissors in turn, and {move} was next."))


def never_twice(turn: Turn[Seen, Move], rng: Random) -> Decision[Move]:
    move = rng.choice([each for each in MOVES if [each] != turn.view.mine[-1:]])
    if not turn.view.mine:
        return _because(move, tr("It had no move to avoid yet, and picked {move} at random."))
    return _because(move, tr("It never repeats a move. Of the other two it picked {move}."))


def win_stay_lose_shift(turn: Turn[Seen, Move], rng: Random) -> Decision[Move]:
    theirs, mine = turn.view.theirs, turn.view.mine
    if not mine or not theirs or mine[-1] == theirs[-1]:
        sentence = tr("It had not just won or lost, so it picked {move} at random.")
        return _because(rng.choice(MOVES), sentence)
    if score(mine[-1], theirs[-1]) == 1:
        return _because(mine[-1], tr("It had just won with {move}, so it stayed with it."))
    sentence = tr("It had just lost, so it shifted to {move}, which would have won.")
    return _because(beat(theirs[-1]), sentence)


def switch_a_lot(turn: Turn[Seen, Move], rng: Random) -> Decision[Move]:
    mine = turn.view.mine
    last = mine[-1] if mine else "R"
    repeats = rng.random() < REPEATS
    move = last if repeats else rng.choice([each for each in MOVES if each != last])
    if not mine:
        return _because(move, tr("It hardly ever starts with rock. This time it picked {move}."))
    if repeats:
        return _because(move, tr("It hardly ever repeats a move, but this time it kept {move}."))
    return _because(move, tr("It hardly ever repeats a move. Of the other two it picked {move}."))


def _because(move: Move, sentence: str) -> Decision[Move]:
    return Decision(move, Why(sentence.format(move=name(move))))
