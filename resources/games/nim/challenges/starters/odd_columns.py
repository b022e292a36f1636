# Return the sizes of bundle that the heaps
# have an odd number of.
def odd_columns(heaps):
    odd = []
    for bundle in [8, 4, 2, 1]:
        count = 0
        # Count the heaps that have this bundle.
        if count % 2 == 1:
            odd.append(bundle)
    return odd
