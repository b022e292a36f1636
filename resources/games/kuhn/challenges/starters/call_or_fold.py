def reply(card, j, q, k):
    if card == 'K':
        return 'bet'  # call

    # With the queen, is it worth catching
    # their bluffs?
    return 'pass'  # fold
