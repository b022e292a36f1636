def turns(total):
    return 0
