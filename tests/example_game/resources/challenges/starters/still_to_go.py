def to_go(total):
    return 0
