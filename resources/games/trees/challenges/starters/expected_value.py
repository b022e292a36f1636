def expected_value(gamble):
    total = 0
    for chance, prize in gamble:
        # Should every prize count the same?
        total = total + prize
    return total / len(gamble)
