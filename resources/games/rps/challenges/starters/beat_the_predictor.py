# The predictor studies YOUR moves, in mine.
# Work out what it will play, and beat that.
from rps import beat, most


def choose_move(theirs, mine):
    # Count what I played after my last
    # move, each time I played it before.
    r = 0
    p = 0
    s = 0

    # This is what it expects from me.
    guess = most(r, p, s)

    # What will it play? What beats that?
    return beat(guess)
