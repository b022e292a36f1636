# They have played rock r times, paper p times
# and scissors s times. Return the move with
# the most wins minus losses against those.


def best_reply(r, p, s):
    # Rock beats scissors and loses to paper.
    rock = s - p
    # What do paper and scissors score?
    paper = 0

    if rock >= paper:
        return 'R'
    return 'P'
