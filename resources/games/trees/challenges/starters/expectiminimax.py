def value(tree):
    if not isinstance(tree, list):
        return tree  # a leaf
    kind, branches = tree
    if kind == 'max':
        return max(value(b) for b in branches)

    # What about 'min', and 'chance'?
    return 0
