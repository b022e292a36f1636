def turn_value(turn_total, target):
    if turn_total >= target:
        return turn_total  # hold

    # Roll: what is each face worth?
    return 0
