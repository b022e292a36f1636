def by_luck(wins, games):
    # This is the chance of winning them all.
    # What if some may be lost?
    return 1 / 2**games
