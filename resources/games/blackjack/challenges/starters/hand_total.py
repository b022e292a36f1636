def hand_total(cards):
    total = sum(cards)

    # When can an ace be worth 10 more?
    return total
