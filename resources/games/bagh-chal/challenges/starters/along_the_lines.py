# Return the points one step from this one.
#    0  1  2  3  4
#    5  6  7  8  9
#   10 11 12 13 14
#   15 16 17 18 19
#   20 21 22 23 24
def neighbours(point):
    found = []
    for down in [-1, 0, 1]:
        for across in [-1, 0, 1]:
            row = point // 5 + down
            column = point % 5 + across
            if 0 <= row < 5 and 0 <= column < 5:
                # Is it another point? Is there a line?
                found.append(row * 5 + column)
    return found
