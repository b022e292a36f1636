# You say who is better off, and alpha-beta does the looking ahead.
# Press F5, then watch Why to see your numbers.

# Points for a disc in each column, from left to right.
POINTS = [0, 1, 2, 3, 2, 1, 0]


def evaluate(board):
    # board is 6 rows, the top one first. Each has 7 cells: "X", "O" or " ".
    # Return a high number if X is better off, and a low one if O is.
    score = 0
    for row in board:
        for column in range(7):
            if row[column] == "X":
                score += POINTS[column]
            elif row[column] == "O":
                score -= POINTS[column]
    # Try this: add points for three in a row with a gap for the fourth.
    return score
