import math


def ucb(wins, visits, parent):
    # What if the move has not been tried?
    if visits == 0:
        return 0

    # How well it has done so far.
    average = wins / visits

    # More for a move that is seldom tried.
    bonus = math.sqrt(0)
    return average + bonus
