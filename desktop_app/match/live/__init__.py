"""A match in the window: it routes turns to seats, paces them and swaps code. It never waits."""
