# board[row][column] is 'X', 'O' or ' '.
# Row 0 is the top, and row 5 the bottom.

# Right, down, and the two diagonals.
STEPS = [(0, 1), (1, 0), (1, 1), (1, -1)]


def open_columns(board):
    columns = []
    for column in range(7):
        if board[0][column] == ' ':
            columns.append(column)
    return columns


# A new board, with one more disc.
def drop(board, column, mark):
    after = [list(row) for row in board]
    row = 5
    while after[row][column] != ' ':
        row = row - 1
    after[row][column] = mark
    return after


def has_four(board, mark):
    # Try each of STEPS from every cell.
    return False


def choose_move(board):
    empty = sum(r.count(' ') for r in board)
    me = 'X' if empty % 2 == 0 else 'O'
    them = 'O' if me == 'X' else 'X'
    columns = open_columns(board)

    # Does a column win at once?

    # If not, which leaves them no win?
    return columns[0]
