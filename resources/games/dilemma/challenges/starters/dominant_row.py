def beats(a, b):
    # This looks at only the first column.
    return a[0] > b[0]


def dominant_row(mine):
    # What about the other rows?
    if beats(mine[0], mine[1]):
        return 0
    return -1
