# Return a list of the squares that would
# give mark two ways to win.
#   0 1 2
#   3 4 5
#   6 7 8
from eight_rules import finishing_squares


def fork_squares(board, mark):
    forks = []
    for square in range(9):
        if board[square] == ' ':
            # These squares win for mark now.
            # What if it played square first?
            wins = finishing_squares(board, mark)
            if len(wins) >= 2:
                forks.append(square)
    return forks
