def best_square(seat, tops, bottoms):
    # Which row do they like best?
    # Does my seat want the same row?
    return 'top'
