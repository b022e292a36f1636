def to_go(total):
    return 10 - total
