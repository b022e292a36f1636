# Return (heap, how_many), so that every
# column of bundles is left even.
def choose_move(heaps):
    # Look for a winning move here.

    # There is none, so take just one stick.
    return (heaps.index(max(heaps)), 1)
