# Your average, if they pick your worst column.
def worst(mine, p):
    columns = zip(mine[0], mine[1])
    return min(p * a + (1 - p) * b for a, b in columns)


def maximin(mine):
    # These two are pure. Can a mix do better?
    chances = [0, 1]
    return max(worst(mine, p) for p in chances)
