DECK = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]


def dealer_busts(cards):
    total = sum(cards)  # What about aces?
    if total > 21:
        return 1

    # Does the dealer stand, or take a card?
    return 0
