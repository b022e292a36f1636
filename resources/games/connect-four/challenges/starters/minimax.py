# tree is a score, like 4, or a list of
# trees, like [[4, 7], [9, 2]].


def minimax(tree, my_turn):
    if not isinstance(tree, list):
        return tree

    # Find the value of every branch.
    # Whose turn is it there?
    values = [0]

    # Which one does this player pick?
    return values[0]
