# Shannon studies YOUR moves, in mine.
# Work out what it expects, and do the other.
OTHER = {'H': 'T', 'T': 'H'}


# The memory cell for round i. You win a
# round when the two coins match.
def cell(theirs, mine, i):
    won_before = mine[i - 2] == theirs[i - 2]
    stayed = mine[i - 1] == mine[i - 2]
    won_last = mine[i - 1] == theirs[i - 1]
    return [won_before, stayed, won_last]


def choose_move(theirs, mine):
    if len(mine) < 2:
        return 'H'
    now = cell(theirs, mine, len(mine))

    # For each earlier round in this cell, add
    # True if I stayed, or False if I changed.
    stays = []

    # Does it expect me to stay, or to change?
    return OTHER[mine[-1]]
