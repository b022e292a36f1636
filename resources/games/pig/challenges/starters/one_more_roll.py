def after_roll(turn_total):
    total = 0
    for face in [1, 2, 3, 4, 5, 6]:
        # What does a 1 really do?
        total = total + turn_total + face
    return total / 6
