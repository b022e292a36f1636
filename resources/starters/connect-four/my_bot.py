# Your bot. Press F5 to play against it.
# board[row][column] is 'X', 'O' or ' '.
# Row 0 is the top, and row 5 the bottom.
import random


def choose_move(board):
    # Return a column that is not full, 0 to 6.
    discs = sum(7 - row.count(" ") for row in board)
    me = "X" if discs % 2 == 0 else "O"
    free = [c for c in range(7) if board[0][c] == " "]

    for column in free:
        if wins(board, column, me):
            return column

    # It never blocks. Can you teach it to?
    return random.choice(free)


def wins(board, column, mark):
    # Would a disc here make four in a line?
    row = 5
    while board[row][column] != " ":
        row -= 1
    for dr, dc in [(0, 1), (1, 0), (1, 1), (1, -1)]:
        line = 1
        for way in [1, -1]:
            r, c = row + way * dr, column + way * dc
            while mark_at(board, r, c) == mark:
                line += 1
                r, c = r + way * dr, c + way * dc
        if line >= 4:
            return True
    return False


def mark_at(board, row, column):
    if 0 <= row < 6 and 0 <= column < 7:
        return board[row][column]
    return " "
