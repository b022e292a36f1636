def bust_chance(cards, deck):
    busts = 0
    for card in deck:
        # Does this card really bust you?
        if card == 10:
            busts = busts + 1
    return busts / len(deck)
