def choose_move(total):
    return 1
