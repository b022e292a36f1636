# Your bot. Press F5 to play against it.
import random

CORNERS = [0, 4, 20, 24]


def choose_move(board, side, goats_in_hand, moves):
    # board: 25 of 'T', 'G' or ' '    0  1  2  3  4
    # side: 'T' or 'G', which you are 5  6  7  8  9
    # moves: (start, end) pairs      10 11 12 13 14
    # (None, end) places a goat      15 16 17 18 19
    # Return one of moves            20 21 22 23 24
    for start, end in moves:
        if side == 'T' and is_jump(start, end):
            return start, end
        # No tiger can jump a goat in a corner.
        # Where else is it hard to jump?
        if side == 'G' and end in CORNERS:
            return start, end
    return random.choice(moves)


def is_jump(start, end):
    down = end // 5 - start // 5
    across = end % 5 - start % 5
    return abs(down) == 2 or abs(across) == 2
