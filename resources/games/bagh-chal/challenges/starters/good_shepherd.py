# Leave the fewest goats in danger.
def in_danger(board):
    # Put your answer to Goats in danger here.
    return []


def choose_move(board, side, goats_in_hand, moves):
    best, fewest = moves[0], 25
    for start, end in moves:
        copy = list(board)
        # Make the move on the copy. To
        # place a goat, start is None.
        danger = len(in_danger(copy))
        if danger < fewest:
            best, fewest = (start, end), danger
    return best
