# coins is a list, like ['H', 'T', 'T'].


def longest_run(coins):
    longest = 0
    run = 0
    last = ''
    for coin in coins:
        # Is it the same as the last coin?
        # If not, a new run starts here.
        run = run + 1

        # Is this the longest run so far?
        longest = run
        last = coin
    return longest
