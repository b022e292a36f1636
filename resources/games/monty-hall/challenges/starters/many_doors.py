def switch_chance(doors, goats):
    stay = 1 / doors

    # Where is the rest of the chance?
    return stay
