def turns(total):
    return (11 - total) // 2
