def winnings(mine, theirs, actions):
    # Did anybody fold? Did both bet?

    if 'JQK'.index(mine) > 'JQK'.index(theirs):
        return 1
    return -1
