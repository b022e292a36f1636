"""Tic-tac-toe: eight rules that never lose, and the tools they are made of.

A board is a list of nine 'X', 'O' or ' '. X starts. The squares are numbered:

    0 1 2
    3 4 5
    6 7 8

No function here changes the board that you give it.
"""

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8),
         (0, 3, 6), (1, 4, 7), (2, 5, 8),
         (0, 4, 8), (2, 4, 6)]

NAMES = ['', 'win', 'block', 'fork', 'stop a fork',
         'center', 'opposite corner', 'empty corner', 'empty side']


def whose_turn(board: list[str]) -> str:
    """'X' or 'O'."""
    if board.count('X') > board.count('O'):
        return 'O'
    return 'X'


def other(mark: str) -> str:
    """'O' for 'X', and 'X' for 'O'."""
    if mark == 'X':
        return 'O'
    return 'X'


def empty_squares(board: list[str]) -> list[int]:
    """The squares that nobody has taken."""
    return _empty(board, [0, 1, 2, 3, 4, 5, 6, 7, 8])


def winner(board: list[str]) -> str | None:
    """The mark that has three in a line, or None."""
    for a, b, c in LINES:
        if board[a] != ' ' and board[a] == board[b] == board[c]:
            return board[a]
    return None


def finishing_squares(board: list[str], mark: str) -> list[int]:
    """The squares that would give mark three in a line, in the order of LINES."""
    squares = []
    for a, b, c in LINES:
        if board[a] == ' ' and board[b] == board[c] == mark:
            square = a
        elif board[b] == ' ' and board[a] == board[c] == mark:
            square = b
        elif board[c] == ' ' and board[a] == board[b] == mark:
            square = c
        else:
            continue
        if square not in squares:
            squares.append(square)
    return squares


def fork_squares(board: list[str], mark: str) -> list[int]:
    """The squares that would give mark two ways to win at once."""
    squares = []
    for square in empty_squares(board):
        if len(finishing_squares(_after(board, square, mark), mark)) >= 2:
            squares.append(square)
    return squares


def rule(n: int, board: list[str], me: str) -> list[int]:
    """The squares that rule n offers me. The list is empty if the rule does not fit."""
    if n == 1:
        return finishing_squares(board, me)
    if n == 2:
        return finishing_squares(board, other(me))
    if n == 3:
        return fork_squares(board, me)
    if n == 4:
        return _stop_a_fork(board, me)
    if n == 5:
        return _empty(board, [4])
    if n == 6:
        return _opposite_corners(board, me)
    if n == 7:
        return _empty(board, [0, 2, 6, 8])
    if n == 8:
        return _empty(board, [1, 3, 5, 7])
    raise ValueError('the rules are numbered 1 to 8, so there is no rule ' + repr(n))


def _stop_a_fork(board: list[str], me: str) -> list[int]:
    forks = fork_squares(board, other(me))
    if len(forks) <= 1:
        return forks
    # I cannot take them all. So I make two in a line, which they must block,
    # as long as their block does not land on one of their forks.
    squares = []
    for square in empty_squares(board):
        blocks = finishing_squares(_after(board, square, me), me)
        safe = len(blocks) > 0
        for block in blocks:
            if block in forks:
                safe = False
        if safe:
            squares.append(square)
    return squares


def _opposite_corners(board: list[str], me: str) -> list[int]:
    squares = []
    for corner in [0, 2, 6, 8]:
        if board[corner] == other(me) and board[8 - corner] == ' ':
            squares.append(8 - corner)
    return squares


def _empty(board: list[str], choices: list[int]) -> list[int]:
    squares = []
    for square in choices:
        if board[square] == ' ':
            squares.append(square)
    return squares


def _after(board: list[str], square: int, mark: str) -> list[str]:
    copy = list(board)
    copy[square] = mark
    return copy
