def pure_equilibria(mine, theirs):
    cells = []
    for r in range(len(mine)):
        for c in range(len(mine[r])):
            # They would not switch column.
            # But would you switch row?
            if theirs[r][c] == max(theirs[r]):
                cells.append((r, c))
    return cells
