def switch(first, opened):
    # This stays. Make it switch!
    return first
